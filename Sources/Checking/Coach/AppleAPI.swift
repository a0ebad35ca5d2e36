/// Names that exist on iOS and not in the simulator. They tell a gap in the simulator from a typo.
enum AppleAPI {
    /// The protocols and classes through which an app's own type gets Apple's members.
    static let extensible: Set<String> = [
        "View", "Shape", "App", "Scene", "UIViewRepresentable", "UIViewControllerRepresentable", "NSObject", "UIView",
        "UIViewController", "UINavigationController", "UIHostingController", "UITextField", "UITextView", "UILabel",
        "UIButton", "UIImageView", "UIImagePickerController",
    ]

    /// The prefixes of the families of which the simulator has too little for a list of the rest to be worth keeping.
    private static let families: [String] = ["AV", "CA", "CF", "CL", "CM", "CT", "CV", "MF", "SF", "kCA", "kCF", "kCG", "kCV", "kUT"]

    static func isGlobal(_ name: String) -> Bool {
        globals.contains(name[...]) || families.contains { name.hasPrefix($0) && name.dropFirst($0.count).first?.isUppercase == true }
    }

    static let nestedTypes: Set<Substring> = words(
        "Configuration Detent Identifier KeyframeAnimationOptions OpenURLOptionsKey ResizingMode State SymbolWeight AnimationCurve")

    static let labels: Set<Substring> = words(
        "blendMode colorSpace compatibleWith dynamicProvider format initialSpringVelocity menu patternImage usingSpringWithDamping")

    private static let globals: Set<Substring> = words(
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
        CGBitmapInfo CGBlendMode CGColorSpace CGColorSpaceCreateDeviceGray CGColorSpaceCreateDeviceRGB CGDataProvider
        CGGradient CGImageAlphaInfo CGImageDestinationCreateWithData CGImageDestinationCreateWithURL CGImageSource
        CGImageSourceCopyPropertiesAtIndex CGImageSourceCreateImageAtIndex CGImageSourceCreateThumbnailAtIndex
        CGImageSourceCreateWithURL CGLineCap CGLineJoin CGMutablePath CGPDFDocument CIColorKernel CIDetector
        CIDetectorAccuracy CIDetectorAccuracyHigh CIDetectorTypeFace CIDetectorTypeQRCode CIFaceFeature CIFormat CIKernel
        CIQRCodeFeature CIWarpKernel kCICategoryBuiltIn kCIAttributeSliderMax kCIAttributeSliderMin kCIAttributeDefault
        NSBatchDeleteRequest NSEntityDescription NSFetchedResultsController NSFetchedResultsControllerDelegate NSFetchRequest
        NSFetchRequestResult NSManagedObject NSManagedObjectID NSManagedObjectModel NSMergeByPropertyObjectTrumpMergePolicy
        NSMergePolicy NSPersistentStoreCoordinator SectionedFetchRequest NSItemProviderWriting NSLayoutManager NSParagraphStyle
        NSShadow NSTextStorage NSUnderlineStyle NSUserActivity NSUbiquitousKeyValueStore NSDataAsset NSDataDetector
        NSCollectionLayoutSize NSDiffableDataSourceSnapshot NSLayoutDimension NSLayoutXAxisAnchor NSLayoutYAxisAnchor
        URLResponse URLSessionDataTask URLSessionDelegate URLSessionTask URLCache XMLParser RelativeDateTimeFormatter keyPath
        objc_getAssociatedObject objc_setAssociatedObject class_getInstanceMethod method_exchangeImplementations
        PHAssetCollection PHAssetCollectionChangeRequest PHAssetResource PHAssetResourceManager PHCachingImageManager PHChange
        PHContentEditingInputRequestOptions PHFetchResult PHImageManagerMaximumSize PHLivePhotoView PHObjectPlaceholder
        PHPhotoLibraryChangeObserver PHVideoRequestOptions MessageComposeResult UISaveVideoAtPathToSavedPhotosAlbum
        UIVideoAtPathIsCompatibleWithSavedPhotosAlbum UIVideoEditorController UIAccessibility UIActivityItemSource
        UIActivityItemProvider UIApplicationShortcutItem UIBarButtonItemAppearance UICalendarView UICollectionViewController
        UICollectionViewCompositionalLayout UICollectionViewDelegateFlowLayout UICollectionViewDiffableDataSource
        UIColorPickerViewControllerDelegate UIContextMenuConfiguration UIContextMenuInteraction UIDataDetectorTypes
        UIDeviceOrientation UIDocument UIDocumentBrowserViewController UIDocumentInteractionController UIFontDescriptor
        UIFontMetrics UIFontPickerViewController UIGraphicsPDFRenderer UIGraphicsPushContext UIGraphicsPopContext
        UIHostingConfiguration UIInterfaceOrientation UIKeyCommand UIKeyInput UIMenuController UINib UIOffset UIOpenURLContext
        UIPercentDrivenInteractiveTransition UIPickerViewDataSource UIPickerViewDelegate UIPopoverPresentationControllerDelegate
        UIPrintInfo UIPrintInteractionController UIRectEdge UIReferenceLibraryViewController UIRotationGestureRecognizer
        UISearchControllerDelegate UISearchResultsUpdating UISearchTextField UISheetPresentationControllerDelegate
        UITabBarAppearance UITabBarControllerDelegate UITableViewHeaderFooterView UITextChecker UITextInputMode UITextPosition
        UITextRange UIToolbarAppearance UIVibrancyEffect UIViewControllerContextTransitioning UIViewControllerTransitionCoordinator
        UIViewControllerTransitioningDelegate UIViewPropertyAnimator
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
        addSublayer insertSublayer sublayers maskedCorners render drawHierarchy snapshotView convert hitTest point location
        touchesBegan touchesMoved touchesEnded touchesCancelled traitCollectionDidChange viewWillTransition viewIsAppearing
        updateConstraints canPerformAction deleteBackward textRect editingRect placeholderRect caretRect prepare performSegue
        supportedInterfaceOrientations shouldAutorotate transitioningDelegate transitionCoordinator tabBarController storyboard
        searchController toolbarItems setToolbarHidden hidesBarsOnSwipe additionalSafeAreaInsets edgesForExtendedLayout
        systemLayoutSizeFitting semanticContentAttribute contentEdgeInsets contentHorizontalAlignment configuration imageView
        dataDetectorTypes allowsEditingTextAttributes textStorage layoutManager markedTextRange endOfDocument
        beginningOfDocument scrollRangeToVisible contentOffset setContentOffset keyboardDismissMode smartQuotesType selectAll
        takePicture startVideoCapture stopVideoCapture availableCaptureModes videoExportPreset orientation identifierForVendor
        statusBarFrame statusBarManager interfaceOrientation activationState isIdleTimerDisabled applicationIconBadgeNumber
        didEnterBackgroundNotification willEnterForegroundNotification keyboardDidShowNotification keyboardFrameEndUserInfoKey
        keyboardWillChangeFrameNotification orientationDidChangeNotification nativeBounds fontDescriptor familyNames getRed getHue
        resolvedColor setStroke setStrokeColor setLineWidth stroke strokePath fillPath fillEllipse addEllipse addRect addPath clip
        colorSpace bitmapInfo alphaInfo dataProvider heicData prepareThumbnail animatedImage properties composited filterNames
        jpegRepresentation pngRepresentation writeJPEGRepresentation autoAdjustmentFilters samplingNearest qrCodeGenerator
        code128BarcodeGenerator aztecCodeGenerator checkerboardGenerator randomGenerator areaAverage toneCurve colorCube
        droste glassDistortion perspectiveTransform perspectiveCorrection spotColor spotLight depthOfField maskedVariableBlur
        placeholderForCreatedAsset presentLimitedLibraryPicker preselectedAssetIdentifiers bursts cinematicVideos
        depthEffectPhotos screenRecordings slomoVideos timelapseVideos continuous continuousAndOrdered disabledCapabilities
        edgesWithoutContentMargins mergePolicy newBackgroundContext performBackgroundTask fetch delete rollback observe
        setValue addObserver responds boundingRect dataTaskPublisher bookmarkData
        share multicast retry timeout decode encode buffer values
        """)

    private static func words(_ text: String) -> Set<Substring> { Set(text.split(whereSeparator: \.isWhitespace)) }
}
