import Foundation
import Project
import Support
import Testing

struct ArchivePropertyTests {
    /// Each holds one file, App/Café.swift.
    static let samples = [
        (
            "work.zip",
            """
            UEsDBBQAAAgIAAAAIQBXmlc3CwAAAAkAAAAPAAAAQXBwL0NhZsOpLnN3aWZ0y0ktUUhUsFUwBABQSwECFAMUAAAICAAAACEAV5pX
            NwsAAAAJAAAADwAAAAAAAAAAAAAAgAEAAAAAQXBwL0NhZsOpLnN3aWZ0UEsFBgAAAAABAAEAPQAAADgAAAAAAA==
            """
        ),
        (
            "nested.zip",
            """
            UEsDBBQAAAAIAAAAIQDlOC9fUwAAAIsAAAAJAAAAaW5uZXIuemlwC/BmZhFhYODgYGBgUGQInxVuzg1kcQIxPxA7FhToOyemHV6p
            V1yemVZy2lM30CNkQ6gBC0OANyOTCDNunTDQwMiAaU6ANysbSJgRCG2BtAVYKQBQSwECFAMUAAAACAAAACEA5TgvX1MAAACLAAAA
            CQAAAAAAAAAAAAAAgAEAAAAAaW5uZXIuemlwUEsFBgAAAAABAAEANwAAAHoAAAAAAA==
            """
        ),
        (
            "work.tar.gz",
            """
            H4sIALB+LmsC/+3TPwrCMBSA8cyeIifI39KtqLg4eoWAKQoOoY3YK/UcXkylDiJ0jCD9fst7ZMnw+JRWenMIwz6GY+xEEWYyN43x
            H/vr3RpnaiEH8QPXPofu+b1YJlfJFPKp2aakd6G9j6q/ndu8EliE993X09nL9V9X1Xz/1n73750X0tB/cZeYZZCNtKQAAAAAAAAA
            AAAAAADwlx7rH76CACgAAA==
            """
        ),
        (
            "work.tar.xz",
            """
            /Td6WFoAAATm1rRGAgAhARYAAAB0L+Wj4Cf/AJtdABcL3ASAUDIm7h19G/PyyzPs7Pg38OrWe2QHFu01U3Eqz5rlukaJ3K7e5W2h
            QSiMGkR6NRvcASZ4IjtOafXfLLcIWCx8eA+RJ5k1PJRMX2TbWz9+LfPCKdg6QxZxSh/K7uxb9DxhNcVKCtIC2rUXlGXXKgDF1Lh2
            KV+amZ0vDwt97ablTLa447P3Dm5ZbcBXefoZEEIGM0O5xRUAAAC3Ku+gm/CUGgABtwGAUAAAK0YfeLHEZ/sCAAAAAARZWg==
            """
        ),
    ]

    @Test(arguments: samples.indices) func aDamagedArchiveIsReadOrRefusedByName(index: Int) throws {
        let (name, encoded) = Self.samples[index]
        let clean = try #require(Data(base64Encoded: encoded, options: .ignoreUnknownCharacters))
        let folder = try TemporaryFolder()
        let path = folder.path / name
        try path.write(clean, durably: false)
        #expect(try SourceFinder.sources(in: path).map(\.path) == ["App/Café.swift"])
        var mutator = Mutator()
        for round in Mutator.rounds(150) {
            try path.write(Data(mutator.damage(Array(clean))), durably: false)
            do throws(Failure) {
                let paths = try SourceFinder.sources(in: path).map(\.path)
                #expect(
                    paths.allSatisfy { !$0.hasPrefix("/") && !$0.split(separator: "/").contains("..") },
                    "round \(round)")
            } catch {
                #expect(error.isInput && error.description.contains(name), "round \(round): \(error)")
            }
        }
        withExtendedLifetime(folder) {}
    }
}
