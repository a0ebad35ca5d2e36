import SwiftUI

struct ContentView: View {
    @EnvironmentObject private var profile: Profile

    var body: some View {
        VStack {
            Text("Hello, \(profile.name)!")

            NavigationLink("Settings") {
                SettingsView().environmentObject(profile)
            }
        }
        .navigationTitle("Home")
    }
}
