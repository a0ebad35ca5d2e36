import SwiftUI

struct SettingsView: View {
    @EnvironmentObject private var profile: Profile

    var body: some View {
        Form {
            Text("Signed in as \(profile.name)")

            NavigationLink("Edit Name") {
                NameView()
            }
        }
        .navigationTitle("Settings")
    }
}

struct NameView: View {
    @EnvironmentObject private var profile: Profile

    var body: some View {
        Form {
            TextField("Name", text: $profile.name)
        }
        .navigationTitle("Your Name")
    }
}
