/// What the device sends before `ready`, and `learn` throws away.
///
/// The first use of each `Codable` type costs more than all of its later ones. These samples move that cost, in both
/// processes, to a time when the compiler is still running.
package enum Greeting {
    package static var messages: [Message] {
        let name: PropertyName = PropertyName(owner: "", name: "")
        let picker: PickerStatus = PickerStatus(
            controller: "", source: .library, selectionLimit: 1, delegate: .coordinator(type: ""))
        let kinds: [Element.Kind] = [
            .text(""), .image(ImageInfo(photo: 1)), .stack(.vertical), .button, .picker(picker),
        ]
        let elements: [Element] = kinds.map {
            Element(id: 0, kind: $0, isEnabled: true, accessibilityLabel: nil, children: [])
        }
        let events: [Event] = [
            .call(method: "", receiver: ""), .defaultRan(method: "", delegate: .unset), .presented(.sheet),
            .dismissed(.sheet),
            .write(source: name, target: name, value: ValueSummary(text: "", photos: [1]), throughBinding: true),
            .dismissRequested(.swipe, frames: [0]), .pickerFinished(photos: [1], keys: [""], picker: picker),
        ]
        let screen: Screen = Screen(
            layers: [Layer(kind: .window, canSwipeDown: false, elements: elements)], controllers: [""])
        return events.map(Message.event) + [.idle(screen), .ready]
    }
}
