import SwiftUI

struct Counter: View {
    @State private var count: Int?

    var body: some View {
        Button("Count \(count ?? 0)") { count! += 1 }
    }
}
