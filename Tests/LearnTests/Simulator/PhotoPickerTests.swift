import DeviceProtocol
import Testing

/// Rules H1 to H7 of docs/ios-rules.md.
struct PhotoPickerTests {
    func code() throws -> [String: String] {
        try Fixture.solution("photo-picker", step: "load-object")
            .replacing("parent.dismiss()", "parent.dismiss()\nprint(\"results\", results.count)")
            .replacing("DispatchQueue.main.async {", "print(\"main\", Thread.isMainThread)\nDispatchQueue.main.async {")
    }

    @Test("H1, H3 to H6") func oneMethodServesPickAndCancelAndASwipeCallsNothing() throws {
        let verdict = try expectHolds(
            code(), "open picker\nswipe-down\nopen picker\ncancel\nopen picker\npick\nexpect image picked")
        #expect(verdict.printed == ["results 0", "results 1", "main false"])
    }

    @Test("H1") func itNeverClosesItself() throws {
        try expectHolds(Fixture.solution("photo-picker", step: "configure"), "open picker\npick\ncancel\nexpect picker")
    }

    @Test("H2") func aMisspeltMethodIsAConformanceError() throws {
        let verdict = try play(code().replacing("didFinishPicking ", "didFinishPick "), "")
        #expect(
            verdict.diagnostics.contains {
                $0.message.contains("protocol 'PHPickerViewControllerDelegate'")
            })
    }

    @Test("H7") func aSlowPhotoLosesToOnDismiss() throws {
        try expectHolds(
            code(), "given slow photos\nopen picker\npick 1\nexpect no image\nopen picker\npick 2\nexpect image 1")
    }

    @Test func aPhotoConformsToEveryTypeAboveJPEG() throws {
        let asking = try code().replacing(
            "parent.dismiss()",
            """
            parent.dismiss()
            print([UTType.item, .content, .movie].map { results[0].itemProvider.hasItemConformingToTypeIdentifier($0.identifier) })
            """)
        try expectHolds(asking, "open picker\npick\nexpect output \"[true, true, false]\"")
    }
}
