"""A suggested mapping from the lessons to four sets of standards."""

FRAMEWORKS = ("Common Core", "GCSE (England)", "AP Statistics", "CSTA (2017)")

STANDARDS = {
    1: ("7.SP.C.5, 7.SP.C.6", "P1, P2, P3", "2.3, 2.4", ""),
    2: ("HSS-IC.A.2", "", "2.3", "2-DA-08"),
    3: ("7.SP.C.7, 7.SP.C.8, HSS-CP.B.9 (+)", "P4, P6, P7", "2.10", ""),
    4: ("HSS-CP.A.2", "P2, P5", "2.7", ""),
    5: ("HSS-CP.A.3, HSS-CP.B.6, HSS-CP.B.8 (+)", "P8, P9", "2.6", ""),
    6: ("HSS-MD.A.1 to A.3 (+)", "", "2.8, 2.9", ""),
    7: ("HSS-MD.B.5 (+), HSS-MD.B.7 (+)", "", "", "3B-AP-09"),
    8: ("HSS-MD.B.6 (+), HSS-IC.B.4", "", "2.12, 3.3", ""),
    9: ("HSS-IC.A.2, HSS-IC.B.3, HSS-IC.B.6", "", "3.5 to 3.8", ""),
    10: ("HSS-CP.A.4, HSS-CP.B.6", "P8, P9", "2.1, 2.6", ""),
    11: ("HSS-IC.B.5", "", "", "3B-DA-07"),
    12: ("", "", "", "3A-AP-13, 3A-AP-19, 3A-AP-23"),
}

CAVEATS = (
    "This mapping is a suggestion. The codes were compared with published copies of each "
    "framework, not with the official documents, and no standards body has reviewed it.",
    "Common Core marks with (+) what goes beyond the course that all students take.",
    "AP topics are numbered as in the five-unit course that starts in autumn 2026. It has no "
    "geometric distribution (lesson 6) and no chi-square test of fit, so treat those as "
    "extensions, along with Markov chains and Bayesian updating.",
)
