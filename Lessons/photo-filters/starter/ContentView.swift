import CoreImage.CIFilterBuiltins
import SwiftUI

struct ContentView: View {
    var body: some View {
        Text("Pick a photo, filter it, and save it.")
    }
}
