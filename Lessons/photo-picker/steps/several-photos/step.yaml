title: Several photos
checks: rubric
hints:
  - |
    Return early when `results` is empty, before you clear the album. Otherwise Cancel wipes it.
  - |
    `ContentView` needs no `onChange` now: `AlbumView` watches the album.
  - |
    ```swift
    // In make:
    configuration.selectionLimit = 0

    // In the delegate method, after the dismissal:
    guard !results.isEmpty else { return }
    parent.album.photos = []

    for result in results {
        result.itemProvider.loadObject(ofClass: UIImage.self) { object, _ in
            guard let photo = object as? UIImage else { return }
            DispatchQueue.main.async {
                self.parent.album.photos.append(photo)
            }
        }
    }
    ```
wrong:
  - {name: off-main, fails: main-thread, finding: published-off-main}
  - {name: limit-of-one, fails: several-photos}
  - {name: cancel-wipes, fails: shows-photo}
