import Testing

struct SystemControllerTests {
    private let code = app(
        """
        import MessageUI
        import SafariServices
        import UniformTypeIdentifiers
        import WebKit

        class Home: UIViewController, UIDocumentPickerDelegate, MFMailComposeViewControllerDelegate,
            SFSafariViewControllerDelegate, UIPageViewControllerDataSource, UISearchBarDelegate, WKNavigationDelegate
        {
            let pages = ["One", "Two"].map { UIHostingController(rootView: Text($0)) }
            func offer(_ title: String, _ make: @escaping () -> UIViewController) {
                view.addSubview(UIButton(primaryAction: UIAction(title: title) { _ in self.present(make(), animated: true) }))
            }
            override func viewDidLoad() {
                offer("Alert") {
                    let alert = UIAlertController(title: "Sure?", message: nil, preferredStyle: .alert)
                    alert.addAction(UIAlertAction(title: "Yes", style: .default) { print("chose", $0.title!) })
                    return alert
                }
                offer("Share") {
                    let sheet = UIActivityViewController(activityItems: ["Hello"], applicationActivities: nil)
                    sheet.completionWithItemsHandler = { _, done, _, _ in print("shared", done, UIPasteboard.general.string ?? "") }
                    return sheet
                }
                offer("Files") {
                    let picker = UIDocumentPickerViewController(forOpeningContentTypes: [.pdf, .image])
                    picker.delegate = self
                    return picker
                }
                offer("Mail") {
                    let mail = MFMailComposeViewController()
                    mail.setSubject("News")
                    mail.mailComposeDelegate = self
                    return mail
                }
                offer("Web") {
                    let safari = SFSafariViewController(url: URL(string: "https://example.com")!)
                    safari.delegate = self
                    return safari
                }
                offer("Book") {
                    let book = UIPageViewController(transitionStyle: .scroll, navigationOrientation: .horizontal)
                    book.dataSource = self
                    book.setViewControllers([self.pages[0]], direction: .forward, animated: false)
                    return book
                }
                let bar = UISearchBar()
                let tools = UIToolbar()
                tools.items = [UIBarButtonItem(barButtonSystemItem: .done, target: nil, action: #selector(resignFirstResponder))]
                (bar.placeholder, bar.delegate, bar.searchTextField.inputAccessoryView) = ("Find", self, tools)
                let slider = UISlider()
                slider.addTarget(self, action: #selector(slid), for: .valueChanged)
                let web = WKWebView()
                web.navigationDelegate = self
                web.load(URLRequest(url: URL(string: "https://example.org")!))
                for control in [bar, slider, web] { view.addSubview(control) }
            }
            func webView(_ web: WKWebView, didFailProvisionalNavigation: WKNavigation!, withError: Error) { print("offline") }
            @objc func slid(_ slider: UISlider) { print("slid", slider.value) }
            func searchBar(_ bar: UISearchBar, textDidChange text: String) { print("find", text) }
            func searchBarTextDidEndEditing(_ bar: UISearchBar) { print("ended") }
            func documentPicker(_ picker: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
                print("image", UIImage(contentsOfFile: urls[0].path) != nil, UTType(filenameExtension: "JPG")!.conforms(to: .image))
            }
            func mailComposeController(_ mail: MFMailComposeViewController, didFinishWith result: MFMailComposeResult, error: Error?) {
                print("mail", result)
            }
            func safariViewControllerDidFinish(_ safari: SFSafariViewController) { print("left") }
            func pageViewController(_ book: UIPageViewController, viewControllerBefore page: UIViewController) -> UIViewController? { nil }
            func pageViewController(_ book: UIPageViewController, viewControllerAfter page: UIViewController) -> UIViewController? { pages[1] }
        }
        struct ContentView: UIViewControllerRepresentable {
            func makeUIViewController(context: Context) -> Home { Home() }
            func updateUIViewController(_ home: Home, context: Context) {}
        }
        """)

    @Test(arguments: [
        "tap 'Alert'; expect alert; tap 'Yes'; expect no alert; expect output 'chose Yes'",
        "tap 'Share'; tap 'Copy'; expect no sheet; expect output 'shared true Hello'; expect no output 'shared false'",
        "tap 'Share'; swipe-down; expect output 'shared false'",
        "tap 'Files'; expect text 'Sample.pdf'; tap 'Sample.jpeg'; expect no sheet; expect output 'image true true'",
        "tap 'Mail'; expect text 'Subject: News'; tap 'Send'; expect output 'mail sent'; expect sheet",
        "tap 'Web'; expect text 'example.com'; tap 'Done'; expect no sheet; expect output 'left'",
        "tap 'Book'; tap 'Previous page'; expect text 'One'; tap 'Next page'; expect text 'Two'; expect no text 'One'",
        "type 'ab' into 'Find'; expect output 'find ab'; tap 'Done'; expect output 'ended'; expect no text 'Done'",
        "expect text 'example.org'; expect output 'offline'",
        "slide 0.5; expect output 'slid 0.5'",
    ])
    func answersItsDelegate(script: String) throws {
        try expectHolds(code, script.replacing("; ", with: "\n").replacing("'", with: "\""))
    }
}
