"""Where each public data set's files are published, at a fixed commit, and their SHA-256 checksums."""

from dataclasses import dataclass, field
from pathlib import PurePosixPath


@dataclass(frozen=True)
class Source:
    credit: str
    repository: str = ""  # on GitHub
    commit: str = ""
    files: dict[str, str] = field(default_factory=dict)  # path in the repository -> checksum
    unpublished: tuple[str, ...] = ()  # files with no public address, which only a local folder can supply

    @property
    def names(self) -> tuple[str, ...]:
        """Of the files in the set's folder."""
        return (*self.unpublished, *(PurePosixPath(path).name for path in self.files))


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
    "asdiv": Source(
        credit="Miao et al. 2020; CC BY-NC 4.0",
        unpublished=("validation.jsonl",),
    ),
    "openstax": Source(
        credit="OpenStax; CC BY 4.0",
        unpublished=("validation.jsonl", "test.jsonl"),
    ),
    "math23k_en": Source(
        credit="Wang et al. 2017; no terms stated",
        repository="rsk25/PCMG",
        commit="dfaa61bd273f538d226c3c7260bae001c7543754",
        files={
            "resource/dataset/math23k_preproc/archive/eqs.json": (
                "2e2240adc3a6a2b88dd6e0d5cf8d4e851ced8bd715883046c1bb8ec2426f0f0e"
            ),
            "resource/dataset/math23k_preproc/archive/mwp.json": (
                "035315949839292050c198c9e7d5ce609e15bd268e1fff869f4f720e61bd5781"
            ),
        },
    ),
    "mathqa": Source(
        credit="Amini et al. 2019; Apache 2.0",
        repository="shaigue/mathqa",
        commit="175079e579ae1948a80a948c4b00c43d082ddb2e",
        files={
            "data/MathQA/dev.json": "aeca12424fc8f32d0e35c09b7738986a446c12f110c8071f3cc8913712f04bf3",
            "data/MathQA/test.json": "dfe7bc4691caf26842ccd4cf14e8f978327bab4f2989e0b076a4e6b38a9371d1",
        },
        unpublished=("train_joined.jsonl",),
    ),
    "paramawps": Source(
        credit="Raiyan et al. 2023; MIT",
        repository="Starscream-11813/Variational-Mathematical-Reasoning",
        commit="87e5d395f1e035519ecc8a73ed0bfc363dae8d69",
        files={
            "ParaMAWPS/testset.json": "c47059847ff1ff7c9c8ea9f8471de5a97bc3b4371a6dc4cf2d8a4731e5987581",
            "ParaMAWPS/validset.json": "75be3463daf73e0c2d8c2b3cd2360568445803ece0a1b19b2b3b10f5e1882f10",
            "scripts/dataset3/paramawps-id-corrected.csv": (
                "3c4fbb8189fb35ebda7e77ff5f6ac625054d92bb71bc1f5ef7fdcb40722cdeef"
            ),
            "scripts/dataset3/variations-merged2.txt": (
                "59592515b897de5027cacfaf11a8acf8da19f3ebd8834eefa92ed7301314bff2"
            ),
        },
    ),
    "tinygsm": Source(
        credit="after Liu et al. 2023; MIT",
        repository="ThomasVuNguyen/TinyGSM-Filter",
        commit="f7489720081c3a1ffd2382e7d12fb98326fc8f0c",
        files={
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_4.1_nano_samples.json": (
                "ec5b66ad5fc415fb628f65566d2882c9fe48a20068ae15cb04133f5e474f4da4"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_GPT4.1_no_example_samples.json": (
                "165e6af8c8de61ba5b6bf2ee3563867f0642fcefe389479d3c97cbba4ed806fe"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_GPT_4.1_mini_no_example_samples.json": (
                "ecc23a846eccc649b0085f87fbb70ef11e8ea22cefd2c21dc019fcf4a987de6c"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_GPT_4.1_mini_samples.json": (
                "1f655bf1e31f93409a1c3554faff338e856cd8a34d6bbc0c921c73a93924f72c"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_Llama3.3_70b_samples.json": (
                "64d0ab62c5eb94ec42cec9cfaf883f2c3020211b1f502ac07440e4806f2cb75a"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_Mixtral_8x7B_no_example_samples.json": (
                "2ef4f7514f55b391028a4dee7e59f6f06b37dfaa8d5e3a4668f4f10474acbfb9"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_Mixtral_8x7B_samples.json": (
                "cf930f86c5ea3d72790e81f5bccdc63dc564a7d1474369d8d8c7d546bb1fa26e"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_deepseek_r1_samples.json": (
                "da362611f862f9e6ce2c9f7edaab29857ed81d3b49b01be05eae3d4c791f4f16"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_gpt4.1_samples.json": (
                "eba0d0f0b6d9da6b16b193aac4e519d7557a419c410496218208fb3713de050a"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_llama3.1_8b_samples.json": (
                "d9f9ffaaee5e35211107f51ee7083a3e5286d1cdb4452131fd7e72233da689b1"
            ),
            "dataset_comparison_results/sample-1000/ThomasTheMaker_TinyGSM_o4_mini_samples.json": (
                "e2f92eaaf234f854a3c8feab1b6c21bbb0229493d15bfd573303643cf9094815"
            ),
        },
    ),
    "mathcamps": Source(
        credit="Mishra et al. 2024; MIT",
        repository="gpoesia/mathcamps",
        commit="46593eb08001e0aa084a0a839195ce0a4615a45b",
        files={
            "problems/v1/1.OA.A.1.json": "a473a54e98b1bb6145d3e2d2a269af2fd23c6b75a3b40b2fbcb1f7b0b2eaedb9",
            "problems/v1/1.OA.A.2.json": "ab2f604996adc04d7c3a7f78d5afee3d31863aab7050d769532cb40921237dea",
            "problems/v1/1.OA.D.8.json": "075616d557a4503272e2fc35d719214f9e15bfa0ebf0a2e1434ddb8f3bbbc2a6",
            "problems/v1/2.MD.B.5.json": "0161ae010999dbd1512c9e646add607071506332b9881edee7d8e87a7e3925eb",
            "problems/v1/2.MD.C.8.json": "12a0abc064ce8f4a707dd3c1b06ef923e0d7ea98cc9203e679c189076f769c99",
            "problems/v1/2.NBT.B.5.json": "4e3c2a3ae59f05ef9e4371befbcbf38cd02ead56e4ea108672bfc6ee84483c2c",
            "problems/v1/2.NBT.B.6.json": "ede86a742964ae329c391eed246d86bd0b2b1258c359b43da28d85d3a6fc1a1e",
            "problems/v1/2.NBT.B.7.json": "987c15a22698d2fe9d41c1474dc27c8b3cdf5203a5643c8ea6ff69b34032929a",
            "problems/v1/2.OA.A.1.json": "1c4abaa01436dfe6b87f9e42e1090a915770af3eeb68fb376eeb976692bb3206",
            "problems/v1/3.MD.D.8-polygon.json": "c30b830b47f1284815b1dccf2f7e224c462e576df31d97baa5c8019b825804f5",
            "problems/v1/3.MD.D.8-quadrilateral.json": (
                "743226abd2fcba36b8fec7f17b82e0d0ae12074c65048bfa0b8459529b34b266"
            ),
            "problems/v1/3.MD.D.8-triangle.json": "e5597b19faa0adb0ac74d7490ff46fcd13e04a1085685b2d8523f8a8c566e3bb",
            "problems/v1/3.NBT.A.2.json": "8a11aaa38d95ee405c803e4d60f9ed55b30abc64ad0dfec71ac4ec65e60dac58",
            "problems/v1/3.OA.A.3.json": "7892be868a41bff650074380dd57f7dbd5feb95667e606f5bb7fb626f7dceba6",
            "problems/v1/3.OA.A.4.json": "26e26d5dd342473bd2c989e4f153a0f5a26e61515d8391451fd2e34d4e285dd2",
            "problems/v1/3.OA.C.7.json": "986b051c725f2489f5eb5a339a5a7d7d51a56f560ef06086adbdb5a0695bd97b",
            "problems/v1/3.OA.D.8.json": "c11a178d11effcfc03a51c39f34b8a43782e5a2570cf19f8fb05dd52e465ccf2",
            "problems/v1/4.MD.A.2-decimal.json": "771f71d9b3c1c43edfd1b11a06d79aaa1d344db4a364c93755d533f2358544d6",
            "problems/v1/4.MD.A.2-fraction.json": "97d4b5baa4ab912d74dfb90efeef13581ab53dbe4a165677860d15faf277d3ae",
            "problems/v1/4.MD.A.3.json": "ca5c6661ca95cf0af650c96d546aead7e8d210503ec908c6bc53f301016c5ba1",
            "problems/v1/4.NBT.B.4.json": "a567226446b86d9e638517594bc49e2c030012dc26cae77b1473cbb91db0274a",
            "problems/v1/4.NBT.B.5.json": "6b14c3805e58f8bc987084127bb51153d3abe865b719d54d69e3094b674cf188",
            "problems/v1/4.NBT.B.6.json": "d074354098950d36bcbc8d33f63650faf97eb0d314db7a19f7cf51edc85edee6",
            "problems/v1/4.NF.A.2.json": "43ea5306ccd21cfa961e2185cebeaed65e044ebc71cb652badfcb5b459cbf400",
            "problems/v1/4.OA.A.3.json": "3f1e07d0b65d4b757def5bc574cf742c8f0985d7d30337983d21f9460c2b28fb",
            "problems/v1/4.OA.B.4.json": "e40dbc93446f5da861e5114121aff4d94b6a1343da26eff6d2c5a84b1320fb8a",
            "problems/v1/5.NBT.B.5.json": "94f53c9b0d5dda9190671f90f637de7eb6a84e5539af106f315dee774e775232",
            "problems/v1/5.NBT.B.6.json": "70f13c53069f156b90f1aea0936591a820e4fb05a12e1d50fd72bf3dcdec812f",
            "problems/v1/5.NBT.B.7.json": "5d34a32259f51798c5519113e0447c4932abdf8fc81b153abbeba542e3222257",
            "problems/v1/5.NF.A.1.json": "5e7a0191dc4a4364bbd1fd8177a64d11ae1ab39aaa31845e2424d3686d592271",
            "problems/v1/5.NF.A.2.json": "25aa17cfc518fa3722e21ba7c76618cfc1fcc4053c8042a5fde601528cfde691",
            "problems/v1/5.NF.B.4.json": "df5294fd4251bc8ac706af6456eb39ab1aed38b5a9ed5355926be4ebc5faebdf",
            "problems/v1/5.OA.A.1.json": "cfcb21b8315a4567039380c2264f61fb8af99c362e5852dc4d3a3dc6655d31f3",
            "problems/v1/6.EE.A.1.json": "6a1aab47d51ddb804c521b2d567739c6c76b1221d5b0efd9df38a16e923f0a87",
            "problems/v1/6.EE.B.7.json": "2d65a6aaa7a4d2f9d0500b043b9c9f6c0c5ddd3507748c28d1011fc71f232ca8",
            "problems/v1/6.NS.B.2.json": "11edca212a27857a57271b9ba4e82c96360f6ab63bd4b46cda68aaff1c44df25",
            "problems/v1/6.NS.B.3.json": "8f13655aea9b622fd3eff9375b9b596b555bca001d6841a5307b55dd0cb06801",
            "problems/v1/7.NS.A.1-decimal.json": "6f5ff498bc7e7b35329cef03247935a2b357653d0e5eda0a5fb24249b33ce4c9",
            "problems/v1/7.NS.A.1-fraction.json": "17537bf10b595180190309163916dabfcbdf4b7755d9924c30893b33e6a0eb8a",
            "problems/v1/7.NS.A.2.json": "689c88e2596e4062509d876f3191e266f1bcce1a4cab6184912597886c4d3549",
            "problems/v1/7.NS.A.3-decimal.json": "bc2793936a7db299ad48e091c46cfa0b2e5ca0660515e07a1739409f8c367e5c",
            "problems/v1/7.NS.A.3-fraction.json": "cdfda5a8e9019944e6548b3d0c71033613fd1549dbcc5765f91c058b11f8ad42",
            "problems/v1/8.EE.A.2.json": "8f4d80bfd8ffa525b40b601b4e0f99980333934c00c39108005d33020dbac39f",
            "problems/v1/8.EE.C.7.json": "e337aebf0a645b022d7486fe8b6be084b65f766253a39011be6b735f1e928e60",
            "problems/v1/8.EE.C.8.json": "85c51ebbf26d9809a460a0a60dc2159c9afdf3e29144e4ede3daf56640556702",
            "problems/v1/K.CC.C.7.json": "9cda183c4c1ee27c2cf99f6fc287e24bea71a8f75b58b832006dd50670e73391",
            "problems/v1/K.NBT.A.1.json": "4f2468161c68d9513b1475d75efee56f19ef2a3382d05882a2afdfc2170654d5",
            "problems/v1/K.OA.A.4.json": "16cb496d39e698ea1330329fb799f398bc1303e88fc32fd9466d14e7be89a5b0",
            "problems/v1/K.OA.A.5.json": "b9d44c0e349832535b21da1d6b57df5e1ff705b0a494089a84c178d21470e965",
        },
    ),
    "dmath": Source(
        credit="Kim et al. 2023; MIT",
        repository="JiwooKimAR/dmath",
        commit="149a7403619ac1bd6ed10f50694ad82699d5cc03",
        files={
            "dataset/test.json": "2e177f353de07ff3937b0eab2b5cf49d8675b806195622a2505e8aebc992a394",
        },
    ),
    "umwp": Source(
        credit="Sun et al. 2024; CC BY-SA 4.0",
        unpublished=("rows.jsonl",),
    ),
}
