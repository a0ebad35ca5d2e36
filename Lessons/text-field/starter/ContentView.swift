import SwiftUI

struct ContentView: View {
    @State private var name = ""
    @State private var allowsLongNames = false

    var limit: Int { allowsLongNames ? 20 : 8 }

    var body: some View {
        Form {
            Text("Hello, \(name.isEmpty ? "stranger" : name)!")
            NameField(text: $name, limit: limit)
            Toggle("Long names", isOn: $allowsLongNames)

            Button("Clear") {
                name = ""
            }
        }
    }
}
