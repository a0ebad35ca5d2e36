import Checking
import Testing

struct TextTests {
    @Test func literalsAreFormattedAsOnIOS() throws {
        let code = app(
            #"""
            struct ContentView: View {
                let plain = "**\(1234)**"
                let day = Date(timeIntervalSince1970: 86400 * 45.5)
                var body: some View {
                    Text("a \(1234567) \(-123) \(0.5) \(1234.5, specifier: "%.2f") \(Text("inner").bold())")
                    Text("b **bold** _slanted_ [link](https://example.com) 2 * 3 * 4 snake_case_name \("*kept*")")
                    Text("c ^[\(1) photo](inflect: true), ^[\(2) photo](inflect: true), ^[3 city](inflect: true)")
                    Text(plain) + Text(verbatim: " *d*")
                    Text(1234.5, format: .currency(code: "USD"))
                    Text(1234.5, format: .number.locale(Locale(identifier: "de_DE")))
                    Text(day, style: .date)
                    Text(Date() + 630, style: .timer)
                    Button("e \(2000)") {}
                    ContentUnavailableView.search(text: "owl")
                    AsyncImage(url: URL(string: "https://example.com/a.png")) { phase in
                        Text(phase.error == nil ? "loading" : "offline")
                    }
                }
            }
            """#)
        try expectHolds(
            code,
            """
            expect text "a 1,234,567 -123 0.500000 1,234.50 inner"
            expect text "b bold slanted link 2 * 3 * 4 snake_case_name *kept*"
            expect text "c 1 photo, 2 photos, 3 cities"
            expect text "**1234** *d*"
            expect text "$1,234.50"
            expect no text "US$"
            expect text "1.234,5"
            expect text "February 15, 1970"
            expect text "e 2,000"
            expect text "No Results for “owl”"
            expect text "offline"
            expect text "10:2"
            wait 60s
            expect text "9:2"
            """)
    }
}
