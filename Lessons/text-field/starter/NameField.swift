import SwiftUI

struct NameField: UIViewRepresentable {
    @Binding var text: String
    let limit: Int

    // Make and update go here.
}
