// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "muster",
    products: [
        .executable(name: "muster", targets: ["muster"])
    ],
    targets: [
        .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
        .systemLibrary(name: "CCMark", pkgConfig: "libcmark", providers: [.apt(["libcmark-dev"])]),
        .target(name: "MusterModel"),
        .target(name: "MusterReaders", dependencies: ["MusterModel", "CLibXML2", "CCMark"]),
        .target(name: "MusterExtraction", dependencies: ["MusterModel"]),

        .target(name: "MusterRendering", dependencies: ["MusterModel"]),
        .target(name: "MusterCommands", dependencies: ["MusterModel", "MusterReaders", "MusterExtraction", "MusterRendering"]),
        .executableTarget(
            name: "muster",
            dependencies: ["MusterCommands"],
            // Halves the start-up time, and lets the installed binary run without a Swift runtime.
            linkerSettings: [.unsafeFlags(["-static-stdlib"], .when(platforms: [.linux], configuration: .release))]
        ),
        .testTarget(name: "MusterRenderingTests", dependencies: ["MusterRendering"]),
        .testTarget(name: "MusterCommandsTests", dependencies: ["MusterCommands"]),
    ]
)
