import DeviceProtocol
import Phone
import SwiftUI
import Testing

@testable import LearnerApp

/// The coordinators rubric, in one process and with no sandbox.
@MainActor @Suite(.serialized)
final class RubricTests {
    private let phone = SimulatedPhone()
    private var screen: Screen

    init() { screen = phone.launch(conditions: []) { ContentView()._launch() } }

    @Test func opensPicker() throws {
        try open()
        #expect(picker != nil)
    }

    @Test func delegate() throws {
        try open()
        #expect(picker?.delegate == .coordinator(type: "Coordinator"))
    }

    @Test func showsPhoto() throws {
        try open(then: .pick(photos: [3]))
        #expect(photos == [3])
    }

    @Test func closesSheet() throws {
        try open(then: .pick(photos: [3]))
        #expect(picker == nil)
    }

    @Test func secondPick() throws {
        try open(then: .pick(photos: [2]))
        try open(then: .pick(photos: [5]))
        #expect(photos == [5])
    }

    @Test(arguments: [Action.cancel, .swipeDown]) func keepsPhoto(after leaving: Action) throws {
        try open(then: .pick(photos: [3]))
        try open(then: leaving)
        #expect(picker == nil && photos == [3])
        try open()
        #expect(picker != nil)
    }

    private var elements: [Element] {
        func flatten(_ element: Element) -> [Element] { [element] + element.children.flatMap(flatten) }
        return screen.layers.last?.elements.flatMap(flatten) ?? []
    }

    private var picker: PickerStatus? {
        elements.compactMap { if case .picker(let status) = $0.kind { status } else { nil } }.first
    }

    private var photos: [Int] { elements.compactMap { if case .image(let info) = $0.kind { info.photo } else { nil } } }

    private func open(then action: Action? = nil) throws {
        screen = phone.perform(.tap(try #require(elements.first { $0.kind == .button }).id))
        if let action { screen = phone.perform(action) }
    }
}
