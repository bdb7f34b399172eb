"""Where each public data set's files are published, at a fixed commit, and their SHA-256 checksums."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    credit: str
    repository: str  # on GitHub
    commit: str
    files: dict[str, str]  # path in the repository -> checksum
    unpublished: tuple[str, ...] = ()  # files with no public address, which only a local folder can supply


SOURCES = {
    "numword": Source(
        credit="Shi et al. 2015; C-UDA 1.0",
        repository="microsoft/KC",
        commit="84cfbb6a6cddfd004e6d088687109a3be6fc5f41",
        files={
            "papers/SigmaDolphin/data/number_word/number_word_std.dev.json": (
                "6a642154a1ef37fe990170e46082a4e8c9001e85bf6bf4e08078f6dae4041ad0"
            ),
            "papers/SigmaDolphin/data/number_word/number_word_std.linear.test.json": (
                "d8215971cb41b43854f68b6470e8151a9b4736bbe249e4d292babaf698591fbf"
            ),
            "papers/SigmaDolphin/data/number_word/number_word_std.test.json": (
                "ceef693469d71f648c811b8ffe406858371f08557a12d283bd2ec7f05e66c19e"
            ),
            "papers/SigmaDolphin/LICENSE": "db901f1f154fa7f3a06522dd2dc4a2e5f5088f00ca2556dfc97099cb338c1d79",
            "papers/SigmaDolphin/README.md": "5340508c27aea2e8c79b8c2033b04d7ecfb1b08279bd15ff1e5d3d722006aacb",
            "papers/SigmaDolphin/data/dolphin-sigmadolphin.datasets.pdf": (
                "d38d36bfbaf8b903f0283e35075d6cc12077449367481abd253b3cd449ff2846"
            ),
        },
    ),
    "dolphin18k": Source(
        credit="Huang et al. 2016; labels under C-UDA 1.0",
        repository="microsoft/KC",
        commit="84cfbb6a6cddfd004e6d088687109a3be6fc5f41",
        files={
            "papers/SigmaDolphin/LICENSE": "db901f1f154fa7f3a06522dd2dc4a2e5f5088f00ca2556dfc97099cb338c1d79",
            "papers/SigmaDolphin/data/dolphin18k/Readme.txt": (
                "69287e0d2962cc30ad5ed4df0ce7432d1b78357356af0cfda21c0c555804c5a0"
            ),
        },
        unpublished=("recovered.jsonl",),
    ),
    "draw1k": Source(
        credit="Upadhyay and Chang 2017; no terms stated",
        repository="rlebras/wordproblems-dataset",
        commit="1cd06b415bc7eaec2e62ee684a5cf08aba8af68f",
        files={
            "draw.json": "2cd6712178633730ca13fe10769d83dd129dbb873d97f2e2c436bca2c68404e2",
            "draw-train.txt": "24f1ead8d45e2a85b3931354bca13903da0f208863aee660931d7b2470c85364",
            "draw-dev.txt": "708b675588b98d84c256aa787140c4e34528802f1ce5a72494ab0c7188e1fa7e",
            "draw-test.txt": "3abc7f65a2ab2cd2d2cdad5c6f1d253255f3eb79505927ace54e68cdf1051360",
            "README.txt": "3811cef24c788092483325841a669022d155830bc268f4e1c16cfafc7aabfbb5",
        },
    ),
    "alg514": Source(
        credit="Kushman et al. 2014; no terms stated",
        repository="rlebras/wordproblems-dataset",
        commit="1cd06b415bc7eaec2e62ee684a5cf08aba8af68f",
        files={
            "kushman.json": "2fab56979c5011491d17dd7e1da8e4e09a14867874cfd83ada89afabdf64dcb8",
            "kushman-fold-0.txt": "a9103b149e8321ef21a46f79efc320e2b884781914ff0fd4f3f7442c1cfe177a",
            "kushman-fold-1.txt": "64033b15be6796c43738a67adc6e95d17c4d47116d7bd86c052c9a1e0b188135",
            "kushman-fold-2.txt": "0719913cb87a10f1375656ce09d3c3cca9997c9f8627198470080997c68b29e8",
            "kushman-fold-3.txt": "5ccac8eaeca721a2f92715b27251b6cd389ae5aefb6a813be17df35ce8a8bc26",
            "kushman-fold-4.txt": "eb4ede63c5caa04b134105c47ab361b43d5fceaa6500c92c0dde80806e43d9c0",
            "README.txt": "3811cef24c788092483325841a669022d155830bc268f4e1c16cfafc7aabfbb5",
        },
    ),
    "mawps": Source(
        credit="Koncel-Kedziorski et al. 2016; no terms stated",
        repository="LYH-YF/MWPToolkit",
        commit="0993beb336c286a0f974d58834e932cf65e32249",
        files={
            "dataset/mawps/mawps_fold0_test.orig.jsonl": (
                "32b13aa0476a11c8c17391d86ae1745fd29c021772d7871ad3776cd0a27f41c4"
            ),
            "dataset/mawps/mawps_fold1_test.orig.jsonl": (
                "068228c5083e61af0f731df572a8db3bedcd20766f0077f3131a911fb25325ae"
            ),
            "dataset/mawps/mawps_fold2_test.orig.jsonl": (
                "8882ae850db794262ee3cc07457879b079e5d714f608c65198b033ee4a431d4a"
            ),
            "dataset/mawps/mawps_fold3_test.orig.jsonl": (
                "742429e12bd5fa70545cb2d4022d2dc60c169d7f6fc2a288507ba3d081f8e805"
            ),
            "dataset/mawps/mawps_fold4_test.orig.jsonl": (
                "b02d3db03fcc4e845d332272ebe0ac2d04163f5dbc6c81d4883dddef42e6ee1c"
            ),
        },
    ),
    "svamp": Source(
        credit="Patel et al. 2021; MIT",
        repository="arkilpatel/SVAMP",
        commit="689d7ccac74b9983a2ac7cc3b264f441b99e7c53",
        files={
            "SVAMP.json": "5be77703a6d891ae476d7c082787ad361392aa02453b132516cdd5f4e7934e3e",
            "LICENSE": "07ce3a34de7a865345634f9278bc26ddcacc2d0defd348c28e3f4603448b9ba4",
        },
    ),
    "gsm8k": Source(
        credit="Cobbe et al. 2021; MIT",
        repository="openai/grade-school-math",
        commit="3101c7d5072418e28b9008a6636bde82a006892c",
        files={
            "grade_school_math/data/train.jsonl": "17f347dc51477c50d4efb83959dbb7c56297aba886e5544ee2aaed3024813465",
            "grade_school_math/data/test.jsonl": "3730d312f6e3440559ace48831e51066acaca737f6eabec99bccb9e4b3c39d14",
            "LICENSE": "86bbb73e855821d7c401912fd4bf82e34313e6e3b6fd6f909f2b6cc9e209a53b",
        },
    ),
}
