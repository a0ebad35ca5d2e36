@MainActor @preconcurrency
public protocol UIViewRepresentable: View where Body == Never {
    associatedtype UIViewType: UIView
    associatedtype Coordinator = Void
    typealias Context = UIViewRepresentableContext<Self>

    func makeUIView(context: Context) -> UIViewType
    func updateUIView(_ uiView: UIViewType, context: Context)
    static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator)
    func makeCoordinator() -> Coordinator
}

@MainActor @preconcurrency
public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
    public let environment: EnvironmentValues

    public var transaction: Transaction { Transaction() }
}

extension UIViewRepresentable where Coordinator == Void {
    public func makeCoordinator() -> Coordinator { () }
}

extension UIViewRepresentable {
    public var body: Never { fatalError("body() should not be called on \(Self.self).") }

    public static func dismantleUIView(_ uiView: UIViewType, coordinator: Coordinator) { Recorder.defaultRan() }

    public func _update(_ node: _ViewNode) {
        node.behaviour(RepresentableLifeCycle<Self, UIViewType, Coordinator>.self).update(
            self, node: node,
            steps: .init(
                noun: "UIView", makeCoordinator: { makeCoordinator() },
                make: { makeUIView(context: Context(coordinator: $0, environment: $1)) },
                update: { updateUIView($0, context: Context(coordinator: $1, environment: $2)) },
                dismantle: { Self.dismantleUIView($0, coordinator: $1) }, embed: { Embedding($0) }))
    }
}
