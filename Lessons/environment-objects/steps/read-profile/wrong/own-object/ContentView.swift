import SwiftUI

struct ContentView: View {
    @StateObject private var profile = Profile()

    var body: some View {
        VStack {
            Text("Hello, \(profile.name)!")

            NavigationLink("Settings") {
                SettingsView()
            }
        }
        .navigationTitle("Home")
    }
}
