// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "muster",
    products: [
        .executable(name: "muster", targets: ["muster"]),
        .plugin(name: "MusterBuildPlugin", targets: ["MusterBuildPlugin"]),
        .plugin(name: "MusterCommandPlugin", targets: ["MusterCommandPlugin"]),
    ],
    targets: [
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CCMark", pkgConfig: "libcmark", providers: [.apt(["libcmark-dev"])]),
        .systemLibrary(name: "CMalloc"),
        .target(name: "MusterText"),
        .target(name: "MusterModel", dependencies: ["MusterText"]),
        .target(name: "MusterReaders", dependencies: ["MusterModel", "CLibXML2", "CCMark"]),
        .target(name: "MusterExtraction", dependencies: ["MusterModel"]),
        .target(name: "MusterDiff", dependencies: ["MusterModel"]),

        .target(name: "MusterTracking", dependencies: ["MusterModel"]),
        .target(name: "Mustache"),
        .target(name: "MusterRendering", dependencies: ["MusterModel", "Mustache"]),
        .target(name: "MusterStorage", dependencies: ["MusterModel", "MusterTracking", "MusterRendering", "CLibXML2"]),
        .target(
            name: "MusterCommands",
            dependencies: [
                "MusterModel", "MusterReaders", "MusterExtraction", "MusterDiff", "MusterRendering", "MusterTracking",
                "MusterStorage", "Mustache", "CMalloc",
            ]),
        .executableTarget(
            name: "muster",
            dependencies: ["MusterCommands"],
            // Halves the start-up time, and lets the installed binary run without a Swift runtime.
            linkerSettings: [.unsafeFlags(["-static-stdlib"], .when(platforms: [.linux], configuration: .release))]
        ),
        .plugin(
            name: "MusterBuildPlugin", capability: .buildTool(), dependencies: ["muster"],
            path: "Sources/MusterBuildPlugin"),
        .plugin(
            name: "MusterCommandPlugin",
            capability: .command(
                intent: .custom(verb: "muster", description: "Track a specification's requirements in this package"),
                permissions: [
                    .writeToPackageDirectory(reason: "muster writes its project files and the generated ones")
                ]),
            dependencies: ["muster"],
            path: "Sources/MusterCommandPlugin"
        ),

        .testTarget(
            name: "MusterTestSupport", dependencies: ["MusterModel", "MusterReaders", "MusterExtraction", "MusterDiff"]),
        .testTarget(name: "MusterTextTests", dependencies: ["MusterText"]),
        .testTarget(name: "MusterModelTests", dependencies: ["MusterModel"]),
        .testTarget(name: "MusterReadersTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MusterExtractionTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MusterDiffTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MusterPropertyTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MustacheTests", dependencies: ["Mustache"]),
        .testTarget(name: "MusterTrackingTests", dependencies: ["MusterTracking"]),
        .testTarget(name: "MusterStorageTests", dependencies: ["MusterStorage"]),
        .testTarget(name: "MusterRenderingTests", dependencies: ["MusterRendering"]),
        .testTarget(name: "MusterCommandsTests", dependencies: ["MusterCommands"]),
    ]
)
