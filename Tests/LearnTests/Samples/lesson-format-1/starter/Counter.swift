import SwiftUI

struct Counter: View {
    var body: some View {
        Text("Count 0")
    }
}
