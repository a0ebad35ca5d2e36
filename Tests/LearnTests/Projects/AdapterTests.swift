import Testing

struct AdapterTests {
    @Test func everySpellingOfASelectorReachesItsMethod() throws {
        let verdict = try expectHolds(
            app(
                """
                class Saver: NSObject {
                    let image = UIImage()
                    func run() {
                        let other: Saver? = self
                        for selector in [
                            #selector(image(_:didFinishSavingWithError:contextInfo:)), #selector(self.plain),
                            #selector(Saver.plain), #selector(Self.plain), #selector(other?.plain),
                            #selector(twin as (UIImage) -> Void), #selector(Saver.twin as (Saver) -> () -> Void),
                            Selector("image:didFinishSavingWithError:contextInfo:"), Selector(("plain")),
                        ] { UIImageWriteToSavedPhotosAlbum(image, self, selector, nil) }
                        UIImageWriteToSavedPhotosAlbum(image, Saver.self, #selector(Saver.shared(_:)), nil)
                        let name = Notification.Name("ping")
                        NotificationCenter.default.addObserver(self, selector: #selector(heard), name: name, object: nil)
                        NotificationCenter.default.post(name: name, object: nil)
                        NotificationCenter.default.removeObserver(self)
                        NotificationCenter.default.post(name: name, object: nil)
                    }
                    @objc func image(_ image: UIImage, didFinishSavingWithError error: NSError?, contextInfo: UnsafeRawPointer) {
                        print("image")
                    }
                    @objc private func plain() { print("plain") }
                    @objc func twin() { print("none") }
                    @objc func twin(_ image: UIImage) { print("one") }
                    @objc static func shared(_ image: UIImage) { print("static") }
                    @objc func heard(_ note: Notification) { print(note.name.rawValue) }
                }
                struct ContentView: View { var body: some View { Text("Hi").onAppear { Saver().run() } } }
                """), "expect saved")
        #expect(
            verdict.printed.joined(separator: " ") == "ping image plain plain plain plain one none image plain static")
    }

    @Test func conditionsLiteralsAndAttributesAnswerAsOnAnIPhone() throws {
        try expectHolds(
            app(
                """
                import CoreGraphics
                import UIKit.UIImage
                import struct UniformTypeIdentifiers.UTType
                @IBDesignable class Badge: UIView {
                    @IBOutlet weak var label: UILabel!
                    @IBInspectable var colour: UIColor = #colorLiteral(red: 1, green: 0,
                        blue: 0, alpha: 1)
                    @IBAction func tapped(_ sender: Any) {}
                }
                struct ContentView: View {
                    var body: some View {
                        Image(uiImage: #imageLiteral(resourceName: "logo"))
                        #if os(iOS) && canImport(UIKit) && !targetEnvironment(macCatalyst) && !os(Linux) && !canImport(Glibc)
                        Text("phone, line \\(#line)")
                        #elseif canImport(AppKit)
                        Text("mac")
                        #endif
                    }
                }
                """), "expect text \"phone, line 15\"")
    }

    @Test func whatIsAdaptedMaySpanLines() throws {
        try expectHolds(
            app(
                #"""
                import UIKit
                    .UIImage
                struct ContentView: View {
                    var body: some View {
                        Image(uiImage: #imageLiteral(resourceName: """
                            logo
                            """))
                        #if os(
                            iOS
                        ) && true
                        Text("line \(#line)")
                        #endif
                    }
                }
                """#), "expect text \"line 12\"")
    }

    @Test func methodsAreFoundAsObjectiveCFindsThem() throws {
        let verdict = try expectHolds(
            app(
                """
                @objc protocol Listener { @objc optional func heard(_ word: String); @objc optional func idle() }
                class Base: UIViewController, UIImagePickerControllerDelegate, UINavigationControllerDelegate, Listener {
                    weak var listener: Listener?
                    func heard(_ word: String) { print(word) }
                }
                extension Base {
                    @objc func greet(name: String) -> String { "base " + name }
                    override func viewDidLoad() { super.viewDidLoad(); print(greet(name: "a")) }
                }
                class Screen: Base {
                    override func greet(name: String) -> String { "sub " + super.greet(name: name) }
                    func imagePickerControllerDidCancel(_ picker: UIImagePickerController) { print("cancelled") }
                }
                extension Screen {
                    override func viewDidAppear(_ animated: Bool) {
                        let picker = UIImagePickerController()
                        picker.delegate = self
                        present(picker, animated: true)
                        listener = self
                        listener?.heard?("word")
                        listener?.idle?()
                        picker.delegate?.imagePickerControllerDidCancel?(picker)
                    }
                    func imagePickerController(
                        _ picker: UIImagePickerController,
                        didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
                    ) { print("picked") }
                }
                struct ContentView: UIViewControllerRepresentable {
                    func makeUIViewController(context: Context) -> Screen { Screen() }
                    func updateUIViewController(_ screen: Screen, context: Context) {}
                }
                """), "pick\ncancel")
        #expect(verdict.printed == ["sub base a", "word", "cancelled", "picked", "cancelled"])
    }
}
