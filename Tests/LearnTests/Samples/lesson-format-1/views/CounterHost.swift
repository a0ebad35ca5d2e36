import SwiftUI

struct CounterHost: View {
    var body: some View {
        Counter()
    }
}
