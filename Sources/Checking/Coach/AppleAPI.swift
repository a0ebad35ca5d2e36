/// Names that exist on iOS and not in the simulator. They tell a gap in the simulator from a typo.
enum AppleAPI {
    static let frameworks: Set<Substring> = words(
        """
        Accelerate Accessibility ActivityKit AppIntents ARKit AudioToolbox AuthenticationServices AVFAudio AVFoundation
        AVKit BackgroundTasks CallKit Charts CloudKit CommonCrypto Contacts ContactsUI CoreBluetooth CoreData
        CoreGraphics CoreHaptics CoreImage CoreLocation CoreLocationUI CoreMedia CoreML CoreMotion CoreNFC CoreServices
        CoreSpotlight CoreText CoreTransferable CoreVideo CryptoKit Darwin EventKit EventKitUI FoundationModels GameController
        GameKit GameplayKit HealthKit HomeKit ImageIO Intents JavaScriptCore LinkPresentation LocalAuthentication MapKit
        MediaPlayer MessageUI Metal MetalKit MobileCoreServices MultipeerConnectivity MusicKit NaturalLanguage Network
        ObjectiveC os OSLog PassKit PDFKit PencilKit Photos QuartzCore QuickLook RealityKit ReplayKit SafariServices SceneKit
        Security simd Social Speech SpriteKit StoreKit SwiftData SystemConfiguration TipKit Translation
        UniformTypeIdentifiers UserNotifications Vision VisionKit WatchConnectivity WeatherKit WebKit WidgetKit
        """)

    static let globals: Set<Substring> = words(
        """
        ActionSheet Alert Angle AngularGradient AnimatableModifier AnyShape AnyShapeStyle AnyTransition AppStorage AsyncImage
        AttributedString BorderedButtonStyle BorderedProminentButtonStyle BorderlessButtonStyle ButtonStyle Canvas
        CircularProgressViewStyle ColorPicker ContentUnavailableView ControlGroup DatePicker DefaultButtonStyle
        DisclosureGroup DragGesture EditButton EditMode Ellipse Entry FetchRequest FetchedResults FocusState Gauge
        GeometryProxy GeometryReader GestureState Gradient Grid GridItem GridRow GroupBox GroupedListStyle
        InsetGroupedListStyle InsettableShape LabeledContent LabelStyle LazyHGrid LazyHStack LazyVGrid LazyVStack
        LinearGradient Link LongPressGesture MagnificationGesture MagnifyGesture Material Menu MenuPickerStyle Namespace
        NavigationSplitView PageTabViewStyle Path PhotosPicker PhotosPickerItem Picker PlainTextFieldStyle PreferenceKey
        PresentationDetent ProgressView RadialGradient RotationGesture ScaledMetric ScenePhase SceneStorage ScrollViewReader
        SegmentedPickerStyle ShareLink SharePreview Stepper StrokeStyle Tab TabView TapGesture TextEditor TimelineView
        ToggleStyle Transferable UIApplicationDelegateAdaptor UnevenRoundedRectangle UnitPoint ViewThatFits WheelPickerStyle
        Subscriber Subscription ConnectablePublisher Record
        IBAction IBDesignable IBInspectable IBOutlet NSManaged colorLiteral imageLiteral autoreleasepool
        CABasicAnimation CADisplayLink CAGradientLayer CAShapeLayer CATransaction CGAffineTransform CGContext CGImage
        CGImageSourceCreateWithData CGPath CGVector CIColor CIContext CIFilter CIImage CIVector CLLocation
        CLLocationCoordinate2D CLLocationDegrees CFData CFString NSCache NSKeyValueObservation NSMutableParagraphStyle
        NSDirectionalEdgeInsets NSLineBreakMode NSTextAttachment URLRequest URLSession URLSessionConfiguration HTTPURLResponse
        PHAsset PHAssetChangeRequest PHAssetCreationRequest PHAuthorizationStatus PHFetchOptions PHImageManager
        PHImageRequestOptions PHLivePhoto UTType kUTTypeImage kUTTypeMovie
        UIActivity UIActivityIndicatorView UIActivityViewController UIAdaptivePresentationControllerDelegate UIAlertAction
        UIAlertController UIBarAppearance UIBezierPath UIBlurEffect UICollectionView UICollectionViewCell
        UICollectionViewDataSource UICollectionViewDelegate UICollectionViewFlowLayout UIColorPickerViewController
        UIDatePicker UIDevice UIDocumentPickerDelegate UIDocumentPickerViewController UIEvent UIGestureRecognizer
        UIGestureRecognizerDelegate UIGraphicsBeginImageContext UIGraphicsBeginImageContextWithOptions
        UIGraphicsEndImageContext UIGraphicsGetCurrentContext UIGraphicsGetImageFromCurrentImageContext
        UIGraphicsImageRenderer UIGraphicsImageRendererFormat UIImpactFeedbackGenerator UIInterfaceOrientationMask
        UILongPressGestureRecognizer UIMenu UINavigationBarAppearance UINotificationFeedbackGenerator UIPageControl
        UIPageViewController UIPageViewControllerDataSource UIPageViewControllerDelegate UIPanGestureRecognizer UIPasteboard
        UIPickerView UIPinchGestureRecognizer UIPresentationController UIProgressView UIRectCorner UIRefreshControl
        UIScreenEdgePanGestureRecognizer UIScrollView UIScrollViewDelegate UISearchBar UISearchBarDelegate UISearchController
        UISegmentedControl UISheetPresentationController UISlider UISplitViewController UIStatusBarStyle UIStepper
        UIStoryboard UIStoryboardSegue UISwipeGestureRecognizer UISwitch UITabBar UITabBarController UITabBarItem UITableView
        UITableViewCell UITableViewController UITableViewDataSource UITableViewDelegate UITapGestureRecognizer
        UITextContentType UIToolbar UITouch UITraitCollection UIViewControllerAnimatedTransitioning UIVisualEffectView
        """)

    static let members: Set<Substring> = words(
        """
        accessibility accessibilityAddTraits accessibilityElement accessibilityHidden accessibilityHint accessibilityValue
        actionSheet alignmentGuide antialiased autocapitalization badge blendMode brightness colorInvert colorMultiply
        compositingGroup containerRelativeFrame contentTransition contextMenu contrast controlSize coordinateSpace
        disableAutocorrection drawingGroup dynamicTypeSize fileExporter fileImporter focused fontDesign formStyle gesture
        gradient grayscale help highPriorityGesture hueRotation interpolation kerning labelsHidden labelStyle layoutPriority
        lineSpacing listRowBackground listRowInsets listRowSeparator mask matchedGeometryEffect minimumScaleFactor
        modelContainer monospaced monospacedDigit onDelete onLongPressGesture onMove onOpenURL onPreferenceChange
        photosPicker pickerStyle popover position preference presentationDetents presentationDragIndicator
        progressViewStyle redacted refreshable rotation3DEffect rotationEffect safeAreaInset saturation
        scrollContentBackground scrollDismissesKeyboard scrollIndicators searchable simultaneousGesture statusBar
        statusBarHidden strikethrough submitLabel swipeActions symbolEffect symbolRenderingMode tabItem tabViewStyle tag
        textCase textContentType textInputAutocapitalization textSelection toggleStyle toolbarBackground toolbarColorScheme
        tracking transition trim truncationMode zIndex repeatForever repeatCount interpolatingSpring bouncy smooth snappy
        ultraThinMaterial thinMaterial regularMaterial thickMaterial
        calendar editMode horizontalSizeClass locale managedObjectContext openURL requestReview scenePhase sizeCategory
        verticalSizeClass
        addGestureRecognizer animate appearance attributedPlaceholder attributedText cameraOverlayView cameraViewTransform
        cgImage ciImage compactAppearance draw inputAccessoryView inputView interactivePopGestureRecognizer
        largeTitleTextAttributes leftView leftViewMode popoverPresentationController preparingThumbnail
        presentationController rightView rightViewMode safeAreaInsets scrollEdgeAppearance selectedRange selectedTextRange
        sendAction setBackgroundImage shadowColor shadowImage shadowOffset shadowOpacity shadowRadius
        sheetPresentationController standardAppearance tabBarItem textContainer titleTextAttributes titleView traitCollection
        transform videoMaximumDuration videoQuality imageExportPreset withTintColor openSettingsURLString canOpenURL
        keyboardWillShowNotification keyboardWillHideNotification willResignActiveNotification didBecomeActiveNotification
        authorizationStatus requestAuthorization performChanges loadItem loadTransferable
        share multicast retry timeout decode encode buffer values
        """)

    private static func words(_ text: String) -> Set<Substring> { Set(text.split(whereSeparator: \.isWhitespace)) }
}
