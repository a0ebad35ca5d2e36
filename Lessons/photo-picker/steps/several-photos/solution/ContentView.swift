import SwiftUI

struct ContentView: View {
    @StateObject private var album = Album()
    @State private var showingPicker = false

    var body: some View {
        VStack {
            AlbumView(album: album)

            Button("Select Photos") {
                showingPicker = true
            }
        }
        .sheet(isPresented: $showingPicker) {
            PhotoPicker(album: album)
        }
    }
}
