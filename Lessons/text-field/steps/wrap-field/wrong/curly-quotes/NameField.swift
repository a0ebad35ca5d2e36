import SwiftUI

struct NameField: UIViewRepresentable {
    @Binding var text: String
    let limit: Int

    func makeUIView(context: Context) -> UITextField {
        let field = UITextField()
        field.placeholder = “Name”
        return field
    }

    func updateUIView(_ field: UITextField, context: Context) {
    }
}
