CONFIGURATION ?= release
PRODUCTS := .build/$(CONFIGURATION)
SUPPORT := $(PRODUCTS)/learn-support
# The modules that an app may import.
FRAMEWORKS := SwiftUI UIKit PhotosUI Combine PhoneRuntime FoundationExport \
	AVFoundation CoreData CoreImage MessageUI Photos SafariServices WebKit
SWIFT_CODE := Package.swift Sources Tests Benchmarks Lessons

.PHONY: start build test lint format api-page bench packages clean

start: build
	@$(PRODUCTS)/learn start $(LESSON)

build: packages
	swift build -c $(CONFIGURATION)
	@mkdir -p $(SUPPORT)/Frameworks
	@for name in $(FRAMEWORKS); do cp -p $(PRODUCTS)/Modules/$$name.swiftmodule $(PRODUCTS)/Modules/$$name.swiftdoc $(SUPPORT)/Frameworks/ || exit 1; done
	@ln -sfnr Lessons $(SUPPORT)/Lessons

# Without testable imports, the tests reuse the build above.
test: build
	swift test -c $(CONFIGURATION) --disable-testable-imports --disable-xctest $(if $(FILTER),--filter '$(FILTER)')

# The lessons' wrong answers are broken on purpose.
LINTED = $(shell find $(SWIFT_CODE) -name '*.swift' -not -path '*/wrong/*')

lint: packages
	@swift format lint --strict --parallel $(LINTED)
	LEARN_WARNINGS_AS_ERRORS=1 swift build --scratch-path .build/lint

format:
	@swift format --in-place --parallel $(LINTED)

api-page:
	LEARN_WRITE_API_PAGE=1 $(MAKE) test FILTER=APIPageTests

bench: build
	@Benchmarks/edit-to-verdict.sh
	@Benchmarks/repeatability.sh

packages:
	@scripts/install-packages.sh

clean:
	rm -rf .build
