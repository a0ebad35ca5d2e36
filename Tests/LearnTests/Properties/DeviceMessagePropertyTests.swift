import DeviceProtocol
import Foundation
import Support
import Testing

/// An app shares its process with the device, so it can say anything in the device's name.
struct DeviceMessagePropertyTests {
    private static let numbers = [
        "0", "-1", "9", "9223372036854775807", "-9223372036854775808", "1e308", "18446744073709551615",
    ]
    private static let texts = [
        "", "\\u001b[2J\\u0007", "a\\nb", "\\u0301", String(repeating: "長", count: 300), "ContentView",
    ]

    /// One turn: what happened, the screen after it, and the states.
    private func conversation() -> [Message] {
        let name = PropertyName(owner: "ContentView", name: "number")
        let value = ValueSummary(text: "UIImage", photos: [2])
        let picker = PickerStatus(
            controller: "UIImagePickerController", source: .library, selectionLimit: 1, delegate: .freed(type: "A"))
        let kinds: [Element.Kind] = [
            .text("a"), .image(ImageInfo(photo: 3, name: "b", filters: ["c"])), .button, .toggle(isOn: true),
            .slider(fraction: 0.5), .field(placeholder: "d", text: "e", isFocused: true), .bar(title: "f", back: "g"),
            .picker(picker),
        ]
        let leaves = kinds.map { Element(id: 1, kind: $0, isEnabled: true, accessibilityLabel: nil, children: []) }
        let row = Element(id: 0, kind: .stack(.horizontal), isEnabled: true, accessibilityLabel: "h", children: leaves)
        let events: [Event] = [
            .pickerFinished(photos: [2], keys: ["originalImage"], picker: picker), .photoLoaded(2),
            .call(method: "picker(_:didFinishPicking:)", receiver: "A"), .inputChanged(name),
            .observedObjectReplaced(name),
            .defaultRan(method: "imagePickerControllerDidCancel(_:)", delegate: .other(type: "A")),
            .write(source: name, target: name, value: value, throughBinding: true), .staleRead(name, frames: [7]),
            .warning(.publishedOffMain, message: "i", frames: [7]), .dismissRequested(.controller, frames: [7]),
            .dismissed(.sheet), .saved(ImageInfo(photo: 2)),
        ]
        var inspection = Inspection()
        inspection.states = [StateReport(property: name, value: value)]
        inspection.controllers = [ControllerReport(className: "j", depth: 1, isPresented: true)]
        inspection.thumbnails = [
            ImageInfo(photo: 3, name: "b", filters: ["c"]): Thumbnail(width: 1, height: 1, pixels: [5])
        ]
        let layers = [Layer.Kind.window, .sheet].map { Layer(kind: $0, canSwipeDown: true, elements: leaves + [row]) }
        return events.map(Message.event) + [.idle(Screen(layers: layers, controllers: ["k"]))]
            + Array(repeating: .inspection(inspection), count: 3)
    }

    /// Keeps the shape, so that the values get past the decoder to the code that uses them.
    private func distort(_ value: Any, with mutator: inout Mutator) -> String {
        let isChanged = mutator.number(below: 12) == 0
        switch value {
        case let object as [String: Any]:
            return "{"
                + object.sorted { $0.key < $1.key }.map { "\"\($0.key)\":" + distort($0.value, with: &mutator) }.joined(
                    separator: ",") + "}"
        case let list as [Any]:
            return "[" + (isChanged ? [] : list).map { distort($0, with: &mutator) }.joined(separator: ",") + "]"
        case let text as String:
            let isCase = ["library", "window", "sheet", "horizontal", "controller", "publishedOffMain"].contains(text)
            return "\"\(isChanged && !isCase ? mutator.choose(Self.texts) : text)\""
        default:
            let text =
                (try? JSONSerialization.data(withJSONObject: value, options: .fragmentsAllowed)).map {
                    String(decoding: $0, as: UTF8.self)
                } ?? ""
            let extremes = Self.numbers.prefix(mutator.number(below: 8) == 0 ? 7 : 5)
            return Double(text) != nil && mutator.number(below: 4) == 0 && !["5", "7"].contains(text)
                ? mutator.choose(Array(extremes)) : text
        }
    }

    @Test func whateverTheDeviceSaysLearnEndsWithAVerdictAndPlainText() throws {
        var mutator = Mutator()
        let clean = try conversation().map { try JSONSerialization.jsonObject(with: JSONEncoder().encode($0)) }
        let leaf = #"{"id":0,"isEnabled":true,"kind":{"stack":{"_0":"vertical"}},"children":["#
        let towers = [240, 5_000].map { height in
            #"{"idle":{"_0":{"controllers":[],"layers":[{"kind":"window","canSwipeDown":true,"elements":["#
                + String(repeating: leaf, count: height) + String(repeating: "]}", count: height) + "]}]}}}"
        }
        let forgeries =
            towers
            + Mutator.rounds(10).map { round in
                let text = clean.map { distort($0, with: &mutator) }.joined(separator: "\n")
                return round % 5 == 4 ? mutator.mutate(text, with: ["{", "]", "\"", "\n", "null", "\\"]) : text
            }
        for batch in stride(from: 0, to: forgeries.count, by: 50).map({ forgeries[$0...].prefix(50) }) {
            let buttons = batch.indices.map {
                "Button(\"Say \($0)\") { say(\((forgeries[$0] + "\n").debugDescription)) }"
            }
            let folder = try TemporaryFolder(
                SampleApp.view(
                    buttons.joined(separator: "\n"),
                    members: "@State var number = 0\nfunc say(_ text: String) { _ = write(3, text, text.utf8.count) }"
                ).code)
            for index in batch.indices {
                let judged = try LearnProcess(
                    "run", "--script", "-", in: folder.path, input: "tap \"Say \(index)\"\nexpect image 2")
                let live = try LearnProcess(
                    "run", in: folder.path, input: "tap \"Say \(index)\"\ntrace\nstate\ntree\npick")
                #expect(!judged.output.contains("does not compile"))
                for run in [judged, live] {
                    #expect([0, 1].contains(run.status), "forgery \(index): \(run.errors.prefix(300))")
                    #expect(!(run.output + run.errors).utf8.contains { $0 < 32 && $0 != 10 }, "forgery \(index)")
                }
            }
            withExtendedLifetime(folder) {}
        }
    }
}
