import SwiftUI

struct ContentView: View {
    @State private var inputImage: UIImage?
    @State private var processedImage: UIImage?
    @State private var effect = Effect.sepia
    @State private var strength = 0.5
    @State private var history: [Effect] = []

    @State private var showingPicker = false
    @State private var showingEffects = false
    @State private var showingResult = false
    @State private var resultMessage = ""

    private let renderer = Renderer()

    var body: some View {
        NavigationStack {
            VStack(spacing: 16) {
                canvas
                    .onTapGesture { showingPicker = true }

                StrengthControl(effect: effect, strength: $strength)
                    .disabled(inputImage == nil)

                HStack {
                    Button("Change Filter") { showingEffects = true }
                        .disabled(inputImage == nil)

                    Spacer()

                    Button("Save", action: save)
                        .buttonStyle(.borderedProminent)
                        .disabled(processedImage == nil)
                }

                if !history.isEmpty {
                    HistoryRow(effects: history)
                }
            }
            .padding([.horizontal, .bottom])
            .navigationTitle("Darkroom")
            .onChange(of: inputImage) { render() }
            .onChange(of: strength) { render() }
            .sheet(isPresented: $showingPicker) {
                PhotoPicker(image: $inputImage)
            }
            .confirmationDialog("Choose a filter", isPresented: $showingEffects) {
                ForEach(Effect.allCases) { choice in
                    Button(choice.title) { choose(choice) }
                }
                Button("Cancel", role: .cancel) {}
            }
            .alert("Album", isPresented: $showingResult) {
                Button("OK") {}
            } message: {
                Text(resultMessage)
            }
        }
    }

    private var canvas: some View {
        ZStack {
            RoundedRectangle(cornerRadius: 12)
                .fill(.secondary)

            if let processedImage {
                Image(uiImage: processedImage)
                    .resizable()
                    .scaledToFit()
            } else {
                Text("Select Image")
                    .font(.headline)
                    .foregroundColor(.white)
            }
        }
    }

    private func choose(_ choice: Effect) {
        history.append(effect)
        if history.count > 3 {
            history.removeFirst()
        }
        effect = choice
        render()
    }

    private func render() {
        guard let inputImage else { return }
        processedImage = renderer.render(inputImage, with: effect, strength: strength)
    }

    private func save() {
        guard let processedImage else { return }

        let saver = AlbumSaver()
        saver.onFailure = { error in
            resultMessage = "The photo was not saved: \(error.localizedDescription)"
            showingResult = true
        }
        saver.save(processedImage)
    }
}

struct StrengthControl: View {
    let effect: Effect
    @Binding var strength: Double

    var body: some View {
        VStack(alignment: .leading) {
            HStack {
                Text(effect.title)
                    .font(.headline)
                Spacer()
                Text("\(Int(strength * 100))%")
                    .foregroundColor(.secondary)
            }

            Slider(value: $strength, in: 0...1)
        }
        .padding(.vertical)
    }
}

struct HistoryRow: View {
    let effects: [Effect]

    var body: some View {
        HStack {
            Text("Before:")
                .font(.caption)

            ForEach(effects.indices, id: \.self) { index in
                Text(effects[index].title)
                    .font(.caption)
                    .padding(4)
            }
        }
    }
}
