import Checking
import Testing

struct AppearanceTests {
    @Test func stylesAndPreferencesBehave() throws {
        let code = app(
            #"""
            struct Loud: ButtonStyle {
                @Environment(\.isEnabled) var isEnabled
                func makeBody(configuration: Configuration) -> some View {
                    configuration.label.scaleEffect(configuration.isPressed ? 0.9 : 1)
                    Text(isEnabled ? "ready" : "resting")
                }
            }
            struct Twice: PrimitiveButtonStyle {
                func makeBody(configuration: Configuration) -> some View {
                    Button { configuration.trigger(); configuration.trigger() } label: { configuration.label }
                }
            }
            struct Check: ToggleStyle {
                func makeBody(configuration: Configuration) -> some View {
                    Button(configuration.isOn ? "ticked" : "empty") { configuration.isOn.toggle() }
                }
            }
            struct Total: PreferenceKey {
                static var defaultValue = 0
                static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
            }
            struct ContentView: View {
                @State var count = 0
                @State var isOn = false
                @State var total = 0
                var body: some View {
                    VStack {
                        Button("Add") { withAnimation { count += 1 } completion: { print("settled") } }
                            .buttonStyle(Loud()).disabled(isOn).preference(key: Total.self, value: 10)
                        Button("Double") { count += 1 }.buttonStyle(Twice()).preference(key: Total.self, value: count)
                        Toggle("Rest", isOn: $isOn).toggleStyle(Check())
                        Text("total \(total)")
                    }.onPreferenceChange(Total.self) { total = $0 }
                }
            }
            """#)
        try expectHolds(
            code,
            """
            tap "ready"
            expect output "settled"
            tap "Double"
            expect text "total 13"
            tap "empty"
            expect text "ticked"
            expect disabled "resting"
            """)
    }

    @Test func looksCompileAndLeaveTheContentOnScreen() throws {
        let code = app(
            #"""
            struct Arc: InsettableShape {
                var end: Angle
                var inset = 0.0
                var animatableData: AnimatablePair<Double, Double> {
                    get { AnimatablePair(end.radians, inset) }
                    set { inset = newValue.second }
                }
                func path(in rect: CGRect) -> Path {
                    var path = Path()
                    path.addArc(center: CGPoint(x: rect.midX, y: rect.midY), radius: rect.width / 2 - inset,
                        startAngle: .zero, endAngle: end - .degrees(90), clockwise: true)
                    return path.applying(CGAffineTransform(rotationAngle: 1))
                }
                func inset(by amount: CGFloat) -> some InsettableShape { Arc(end: end, inset: inset + amount) }
            }
            extension ShapeStyle where Self == Color {
                static var night: Color { Color(red: 0.1, green: 0.1, blue: 0.2) }
            }
            extension VerticalAlignment {
                enum Mid: AlignmentID { static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.top] } }
                static let mid = VerticalAlignment(Mid.self)
            }
            struct ContentView: View {
                @Namespace var space
                @ScaledMetric var side = 20.0
                @State var on = false
                let columns = [GridItem(.adaptive(minimum: 150)), GridItem(.flexible()), GridItem()]
                var body: some View {
                    ZStack(alignment: .bottomTrailing) {
                        RadialGradient(stops: [.init(color: .night, location: 0.3)], center: .top, startRadius: 2, endRadius: 7)
                            .ignoresSafeArea()
                        LinearGradient(gradient: Gradient(colors: [.white, .black.opacity(0.2)]), startPoint: .top, endPoint: .bottom)
                            .opacity(0.5).edgesIgnoringSafeArea(.all)
                        Color(.systemBackground).opacity(0.4).frame(maxWidth: .infinity)
                        Color(hue: 0.5, saturation: 1, brightness: 1).overlay(Color.red).background(Color(.red))
                        Arc(end: .degrees(9)).strokeBorder(.blue, style: StrokeStyle(lineWidth: 4, lineCap: .round))
                        Circle().trim(from: 0, to: 0.5).stroke(lineWidth: 2).fill(.red.gradient).offset(x: 1)
                        Path { $0.move(to: .zero) }.stroke(Color.primary.opacity(0.5), lineWidth: 1)
                        RoundedRectangle(cornerRadius: 5).fill(on ? .white : .green.opacity(0.2)).shadow(radius: 3)
                    }
                    GeometryReader { proxy in
                        Text("width \(Int(proxy.size.width))").frame(width: proxy.frame(in: .named("x")).width * 0.5)
                    }
                    ScrollViewReader { reader in
                        ScrollView(.horizontal, showsIndicators: false) {
                            LazyVGrid(columns: columns) { ForEach(0..<2) { Text("cell \($0)") } }
                        }.onAppear { reader.scrollTo(1, anchor: .top) }.scrollBounceBehavior(.basedOnSize)
                    }
                    ViewThatFits { Text("roomy"); Text("cramped") }
                    Grid { GridRow { Text("grid").font(.system(.title, design: .rounded).weight(.bold)).kerning(2) } }
                    HStack(alignment: .mid) { Text("styled").foregroundStyle(on ? .primary : .secondary).italic() }
                        .background(.ultraThinMaterial, in: .rect(cornerRadius: 20)).background(.night)
                        .background(.blue.opacity(0.5)).foregroundStyle(.white, .secondary).tint(.red).tint(on ? .red : nil)
                        .overlay(Capsule().stroke(.gray)).clipShape(.capsule).lineLimit(1...3)
                        .rotation3DEffect(.degrees(on ? 360 : 0) / 8, axis: (x: 0, y: 1, z: 0))
                        .animation(.easeInOut(duration: 1).repeatForever(autoreverses: false), value: on)
                        .animation(.spring(), value: on).animation(.spring(duration: 1, bounce: 0.5), value: on)
                        .transition(.asymmetric(insertion: .scale, removal: .opacity.combined(with: .move(edge: .top))))
                        .matchedGeometryEffect(id: "a", in: space)
                        .containerRelativeFrame(.horizontal) { size, _ in size * 0.6 }
                        .accessibilityElement(children: .combine).accessibilityAddTraits(.isButton).accessibilityHint("Hint")
                        .safeAreaInset(edge: .bottom) { ProgressView().progressViewStyle(.circular) }
                        .textFieldStyle(.roundedBorder).listStyle(InsetGroupedListStyle()).buttonStyle(.borderedProminent)
                }
            }
            struct Previews: PreviewProvider {
                static var previews: some View { ContentView().previewLayout(.sizeThatFits).previewDevice("iPhone 8") }
            }
            """#)
        try expectHolds(
            code,
            """
            expect text "width 393"
            expect text "cell 1"
            expect text "roomy"
            expect no text "cramped"
            expect text "grid"
            expect text "styled"
            """)
    }
}
