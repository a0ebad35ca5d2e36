import SwiftUI

struct ContentView: View {
    var body: some View {
        VStack {
            Text("Hello, stranger!")

            NavigationLink("Settings") {
                SettingsView()
            }
        }
        .navigationTitle("Home")
    }
}
