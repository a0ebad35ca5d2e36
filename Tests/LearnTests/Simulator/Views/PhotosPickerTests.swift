import Checking
import Testing

struct PhotosPickerTests {
    let code = app(
        #"""
        import PhotosUI
        struct ContentView: View {
            @State var item: PhotosPickerItem?
            @State var items = [PhotosPickerItem]()
            @State var image: Image?
            var body: some View {
                PhotosPicker(selection: $item, matching: .images) {
                    if let image { image.resizable() } else { ContentUnavailableView("No picture", systemImage: "photo") }
                }
                .buttonStyle(.plain)
                .onChange(of: item) {
                    Task {
                        guard let data = try await item?.loadTransferable(type: Data.self) else { return }
                        image = UIImage(data: data).map(Image.init)
                    }
                }
                PhotosPicker("Several", selection: $items, maxSelectionCount: 3)
                    .task(id: items) { if let last = items.last { image = try? await last.loadTransferable(type: Image.self) } }
                if let image { ShareLink(item: image, preview: SharePreview("Photo", image: image)) }
            }
        }
        """#)

    @Test func aPickedPhotoIsLoadedAndShared() throws {
        try expectHolds(
            code,
            """
            tap "No picture"
            pick 3
            expect no picker
            expect image 3
            tap "Several"
            cancel
            expect image 3
            tap "Several"
            pick 5
            expect image 5
            tap "Share"
            tap "Save Image"
            expect no sheet
            expect saved shown
            """)
    }

    @Test func itIsNotAWrappedPicker() throws {
        #expect(try play(code, "open picker\nexpect delegate coordinator").outcome == .failed)
        #expect(try mark(code).checks.allSatisfy { $0.outcome != .passed })
    }
}
