// swift-tools-version: 6.2
import Foundation
import PackageDescription

let package = Package(
    name: "muster",
    // The first whose standard library has `String(validating:as:)`, `Mutex` and typed throws in closures.
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "muster", targets: ["muster"]),
        .library(name: "MusterKit", targets: ["MusterKit"]),
        .plugin(name: "MusterBuildPlugin", targets: ["MusterBuildPlugin"]),
        .plugin(name: "MusterCommandPlugin", targets: ["MusterCommandPlugin"]),
    ],
    targets: [
        .systemLibrary(
            name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"]), .brew(["libxml2"])]),
        .systemLibrary(name: "CCMark", pkgConfig: "libcmark", providers: [.apt(["libcmark-dev"]), .brew(["cmark"])]),
        .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
        .systemLibrary(name: "CMalloc"),
        .systemLibrary(name: "CStandard"),

        // What the stages share.
        .target(name: "MusterText", dependencies: ["CStandard"]),
        .target(name: "MusterModel", dependencies: ["MusterText"]),
        .target(name: "MusterCodecs", dependencies: ["MusterText", "CLibXML2"]),
        .target(name: "MusterSheets", dependencies: ["MusterText", "MusterCodecs", "Mustache", "CZlib"]),
        .target(
            name: "MusterSystem",
            dependencies: ["MusterText", .target(name: "CMalloc", condition: .when(platforms: [.linux]))]),
        .target(name: "Mustache"),
        .target(name: "MusterTemplates", dependencies: ["MusterModel", "Mustache"]),

        // The stages. None imports another.
        .target(name: "MusterReaders", dependencies: ["MusterModel", "CLibXML2", "CCMark", "CStandard"]),
        .target(name: "MusterExtraction", dependencies: ["MusterModel", "CStandard"]),
        .target(name: "MusterDiff", dependencies: ["MusterModel", "CStandard"]),
        .target(name: "MusterEvidence", dependencies: ["MusterModel", "MusterCodecs"]),
        .target(name: "MusterForms", dependencies: ["MusterModel", "MusterSheets"]),
        .target(name: "MusterTracking", dependencies: ["MusterModel", "MusterCodecs"]),
        .target(name: "MusterStorage", dependencies: ["MusterModel", "MusterCodecs"]),
        .target(
            name: "MusterReports",
            dependencies: ["MusterModel", "MusterCodecs", "MusterSheets", "MusterTemplates", "Mustache"]),
        .target(
            name: "MusterGeneration", dependencies: ["MusterModel", "MusterCodecs", "MusterTemplates", "Mustache"]),

        .target(
            name: "MusterCore",
            dependencies: [
                "MusterModel", "MusterCodecs", "MusterSystem", "MusterReaders", "MusterExtraction", "MusterDiff",
                "MusterEvidence", "MusterForms", "MusterTracking", "MusterStorage", "MusterTemplates",
                "MusterGeneration", "Mustache",
            ]),
        // The only public API.
        .target(name: "MusterKit", dependencies: ["MusterModel", "MusterSystem", "MusterDiff", "MusterCore"]),
        .target(
            name: "MusterCLI",
            dependencies: ["MusterModel", "MusterSystem", "MusterCore", "MusterTemplates", "MusterReports", "Mustache"]),
        .executableTarget(
            name: "muster",
            dependencies: ["MusterCLI"],
            // Halves the start-up time, and lets the installed binary run without a Swift runtime. It then has no symbol
            // to offer to a library, and the loader need not search thousands.
            linkerSettings: [
                .unsafeFlags(
                    ["-static-stdlib", "-Xlinker", "--no-export-dynamic"],
                    .when(platforms: [.linux], configuration: .release))
            ]
        ),
        // For fitting the weights of a guess; it is not installed.
        .executableTarget(
            name: "ballots", dependencies: ["MusterReaders", "MusterExtraction"], path: "Accuracy/Ballots"),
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
        .testTarget(name: "MusterSystemTests", dependencies: ["MusterSystem"]),
        .testTarget(name: "MusterModelTests", dependencies: ["MusterModel"]),
        .testTarget(name: "MusterReadersTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MusterExtractionTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MusterDiffTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MusterPropertyTests", dependencies: ["MusterTestSupport"]),
        .testTarget(name: "MustacheTests", dependencies: ["Mustache"]),
        .testTarget(name: "MusterFormsTests", dependencies: ["MusterForms", "MusterSheets"]),
        .testTarget(name: "MusterEvidenceTests", dependencies: ["MusterEvidence"]),
        .testTarget(name: "MusterTrackingTests", dependencies: ["MusterTracking", "MusterEvidence"]),
        .testTarget(name: "MusterStorageTests", dependencies: ["MusterStorage", "MusterTracking"]),
        .testTarget(name: "MusterReportsTests", dependencies: ["MusterReports"]),
        .testTarget(name: "MusterGenerationTests", dependencies: ["MusterGeneration", "MusterTemplates"]),
        .testTarget(name: "MusterCLITests", dependencies: ["MusterCLI", "MusterKit"]),
    ]
)

// Swift looks up a type such as `[Token]` by its name at first use, which takes a twentieth of a short run. The flag that
// has it call the type's own function is no promised one, so only the compilers that are known to have it get it.
#if compiler(<6.4)
    for target in package.targets where target.type == .regular && target.name.hasPrefix("Muster") {
        let flags = ["-Xfrontend", "-disable-concrete-type-metadata-mangled-name-accessors"]
        target.swiftSettings = [.unsafeFlags(flags, .when(platforms: [.linux], configuration: .release))]
    }
#endif

// Starts sooner, with fewer libraries to load. Only Debian and its relatives are sure to have the C++ library as an archive.
if FileManager.default.fileExists(atPath: "/etc/debian_version") {
    let options = ["-Xclang-linker", "--config=\(Context.packageDirectory)/Sources/CLazyLibXML2/link.cfg"]
    package.targets.append(
        .target(name: "CLazyLibXML2", dependencies: ["CLibXML2"], exclude: ["link.cfg"], publicHeadersPath: "."))
    for target in package.targets where target.name == "muster" {
        target.dependencies.append("CLazyLibXML2")
        target.linkerSettings?.append(.unsafeFlags(options, .when(configuration: .release)))
    }
}
