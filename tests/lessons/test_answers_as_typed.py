"""Each of the course's exercises, against what a student might type into it."""

import pytest

from flipkit import FlipkitError
from flipkit.course import load, written
from flipkit.course.exercises import NumberExercise

# The forms in each exercise's own prompt and worked answer, then its method with rounded figures.
OWN_FORMS = {
    "1 count": "7 − 2 = 5|7 − 2 = 5 coins show tails|5 matches|5 out of 7|5/7",
    "1 streak": "1/2|0.5|50%|it is 1/2|1/2 that the next flip matches his call",
    "1 escapes": "2/6 × 180 = 60|60 escapes|about 60|60 times|60 out of 180|60/180|180/3|sixty",
    "1 gems": "60 ÷ 200 = 0.3|30%|60 out of 200|3 in 10|about 30% chance|60 gems in 200 chests",
    "1 majority": "half of 280 is 140|1/2 × 280|0.5*280|140 out of 280|140 throws",
    "2 spot": "4 flips|the longest has 4 flips|4 in a row|a run of 4|4 tails",
    "2 switches": "half of 40 is 20|20 times|20 out of 40|20 switches|(41-1)/2",
    "2 five": "a half of a half of a half of a half|which is 1/16|6.25%|6.3%|0.06 or 1/16|0.5^4",
    "3 two": "two of the four|2/4 = 1/2|50/50|0.25+0.25",
    "3 big": "29/128|29 out of 128|(21 + 7 + 1)/128|29 outcomes out of 128|16.4%+5.5%+0.8%|0.23",
    "3 eight": "70 ways out of 256|35/128 or 27.3%|70 ways out of 256, which is 35/128|27%",
    "3 total": "4/36|4 of the 36 squares|4 out of 36|one ninth|11%|0.11",
    "4 share-of-heads": "98 ÷ 200 = 49%|98 out of 200|49% heads|98 heads in 200 tosses",
    "4 head-start": "10 + 45 = 55, or 55%|55%|55 out of 100|55/100|55 heads in 100 flips",
    "4 bag": "so it is 5/7|5 out of 7|71%|0.714",
    "5 two-misses": "½ × ½ = 1/4|a quarter|0.5 x 0.5|(1/2)(1/2)",
    "5 paths": "3/8|1/8 + 1/8 + 1/8|3 × 0.125|three eighths|38%",
    "5 mini": "3/8 × 1/2 = 3/16|0.38 × 0.5|0.19|0.375*0.5",
    "5 spam": "0.18 ÷ 0.2 = 0.9|90%|18 out of 20|18/20|9 in 10|18% ÷ 20%",
    "5 backwards": "12/27 = 4/9|12/64 ÷ 27/64|3/16 / 27/64|0.19/0.42|0.188/0.422|0.445|0.44",
    "6 kicks": "175/256, or 68%|1 - 81/256|1 - (3/4)^4|1-0.75^4|0.68|68.4%",
    "6 super": "1 ÷ (7/128) = 128/7, or about 18.3 throws|1 ÷ 7/128|1/0.055|18.18|18.28|18|18 2/7",
    "6 prize": "100 × 1/128 + 20 × 7/128 = 1.875 points|0.78 + 1.09|1.874|1.88|1.9|1,875",
    "6 third": "7/8 × 7/8 × 1/8 = 49/512|(7/8)² × 1/8|0.77 × 0.125|0.096|9.6%",
    "6 pair": "3.05 + 6.10|9.15|about 9.1|9.14 throws|128/42 + 128/21|3.05+6.1=9.15|9.146"
    "|1/0.33+1/0.16",
    "7 doubles": "6 × 87 = 522|6x87|500|about 500|520|540 turns",
    "7 gamble": "1/8 × 2 + 7/8 × 9 = 8.125|0.25 + 7.88|8.13|8.12|8.1|8 1/8|8⅛",
    "7 steer": "6 of the 16 ways|6/16|3/8|0.38",
    "8 margin": "1 ÷ √400 = 1/20|5 percentage points to each side|±5%|+/- 5%|5 points|0.05",
    "8 more": "2,500|25 × 100|50^2|2500 games|2.5k",
    "8 poll": "48.5%|51% - 2.5%|0.485|0.51 - 1/40|51% − 2.5% = 48.5%",
    "8 duel": "2/3 of games|two thirds|0.67|66.6...%|66⅔%|(1/2)/(1-1/4)",
    "9 dots": "(13 + 11) ÷ 200 = 0.12|p = 0.12|p-value = .12|24 out of 200|0.065+0.055",
    "9 alarms": "70 + 25 = 95|95 trials|about 95|95 out of 600|0.7*100 + 0.05*500|95 medicines",
    "9 positive": "18 of the 67|18/67|about 27%|18/(18+49)|0.269",
    "9 trick": "8 out of 8 + 9, or 8/17|0.47|0.1/0.2125",
    "10 count": "8 of the 20 unseen cards would play|8/20 = 2/5|(6+2)/20",
    "10 product": "0.4 × 0.25 = 0.1|10%|20/200|1 in 10",
    "10 table": "6/20 = 3/10|30%|6 out of 20",
    "10 both": "12/90 = 2/15|4/10 times 3/9|0.4 × 0.33|0.132|0.4*0.333|0.13",
    "10 burnt": "4/10 × 3/9 + 6/10 × 4/9 = 4/10|0.4×0.33 + 0.6×0.44|0.396|0.13+0.27|still 4/10",
    "11 wins": "9 × 2 + 8 = 26|26 of the 40 games|26/40|Ada won 26 games",
    "11 four": "1/8|one time in eight|1/16 + 1/16|0.13",
    "11 three": "0.49 + 0.147 + 0.147 = 0.784|0.49+0.15+0.15|0.79|78%",
    "11 thousand": "1,000 − 164 × 6 = 16|move 16|16th|after move 16|the sixteenth move|#16",
    "12 minutes": "540 ÷ 60 = 9 minutes|540 seconds = 9 minutes|9:00|90 × 6 ÷ 60",
    "12 fair": "200 ÷ 4 = 50|50/200|about 50 each|50 games per seat|25% of 200",
    "12 plan": "56 ÷ 8 = 7|7 extra Mystery cards|7 more|(120-64)/8",
    "13 cup": "1 − 0.08 = 0.92|92%|.92|0.8 + 0.6 − 0.48|0.48+0.32+0.12|1 - 0.2 x 0.4|92 out of 100",
    "13 beach": "40%|0.4|100% - 60%|40% of days|2 in 5|40 out of 100",
    "13 sword": "47.2%|about 46%|0.48|31% + 13% + 3%",
    "14 six": "14 out of 128|14/128|7/128 + 7/128|11%|0.109",
    "14 either": "70 of 128|70/128|(35 + 35)/128|55%",
    "15 new-rate": "14 ÷ 40 = 35%|14 in 40|14 comebacks in 40 games|0.35|7/20",
    "15 rubies": "4 × 6 = 24|24 chests|about 24|24 on average|4 ÷ (1/6)|twenty four",
    "16 lifebelt": "7 points|7%|7 percentage points|+7|8 - 1|10% of 70%|0.1 × 70|70 ÷ 10",
    "16 turbo": "18 percentage points|63% - 45%|63 − 45 = 18|18%|(126-90)/2",
    "17 expected": "66 ÷ 6 = 11|11 points|11 in the pot|(0+0+15+16+17+18)/6|eleven",
    "17 tipping": "a pot of 9|9 points|18 ÷ 2|at 9|when the pot is 9",
}

RIGHT = {
    "1 streak": "50/50|50-50|50:50|half|1/2 or 50%|fifty fifty|Fifty-fifty!|one half|a half|0,5|½"
    "|evens|even chance|1:1|50 50|50 / 50|50%/50%|a 50/50 chance|its still 50%|fifty percent"
    "|50 per cent|one in two|1 in 2|i think 1/2|point five|nought point five|.5|0.50|1 over 2"
    "|1/2 (50%)|0.5, 50%|P(tails) = 1/2|50% because there are 2 sides|50% i think|50 %|50/50 (1/2)"
    "|1/2, 0.5, 50%|50% chance of tails|half and half|It's 1/2.|1/2 (i think)|equal chance"
    "|0·5|“half”|50% :)|same as always 50%",
    "1 count": "five|Five.|5.|5!|five?|x=5|= 5|ans: 5|5 coins|5 tails|five of them|5 of 7|05|5.0"
    "|five out of seven|I got 5|5 because 7-2|maybe 5|5 match|+5|there are 5 matches",
    "1 majority": "one hundred and forty|a hundred and forty|140/280|280/2|140 times|~140|140ish"
    "|140 or so|50% = 140|140 (half)|140 of the throws|approx. 140|140throws|50% of 280",
    "2 five": "a sixteenth|one sixteenth|1/16th|2^-4|2⁻⁴|1 in sixteen|once in 16|2/32|1-15/16"
    "|6.25×10^-2|6.25 x 10⁻²|(1/2)^4|one chance in 16|6 1/4%|six point two five percent",
    "4 head-start": "about 55|55 percent|fifty five|fifty-five heads|55 H|10+45|10 plus 45"
    "|10% + 45%",
    "8 more": "two thousand five hundred|twenty five hundred|2 500|2.500|2.5 thousand|50 squared",
    "8 margin": "plus or minus 5%|+-5%|5% either way|±0.05|1/sqrt(400)|5pp|five percent|5% points"
    "|+ or - 5%",
    "8 duel": "2/3rds|two-thirds|2 in 3|66.7%|66 2/3%|⅔",
    "12 minutes": "9|9 min|9mins|nine minutes|9m|9 minutes 0 seconds|09:00|0:09:00|9.00|9 min 00",
}
ASKED = {
    "1 streak": "50|not 50%|more than 50%|1/2 or 3/4|60/40|60-40|2:1|2 to 1|likely|idk|<0.5|1 thrid"
    "|40-60%|1/2 ± 0.1|50% isn't right|75|1/2/3|1/2 but maybe 1/4|over 50%",
    "1 count": "5 misses|5 heads|2 heads|5 are heads|heads 5|3 or 4|4 or 5|5 or 2|4-5|not 5|5 2|5+"
    "|at least 5|5 or more|5 or less|5 out of 8|71%|5:2|under 5|5 and 2|4 to 5|5, 6|5 don't match",
    "1 majority": "half|50%|half of them|50/50|140 out of 200|140 heads|130-150|one forty",
    "2 spot": "4 heads|3 or 4|TTTT|4 runs",
    "2 switches": "20 or 21|20 or 20.5|20/41|20 flips",
    "4 share-of-heads": "49|49/51",
    "4 head-start": "55 tails|45 tails|0.55|55 flips|55/45|55:45|tails: 55|55 heads 45 tails|55/90"
    "|5 5",
    "5 two-misses": "25|25/75|1:4|1:3|3 to 1 against",
    "5 backwards": "0.452|3/16/27/64",
    "6 pair": "9|3+6|9.28|9.15 points",
    "6 third": "7/8^2 × 1/8|0.88 × 0.88 × 0.13|0.1",
    "7 gamble": "8",
    "8 duel": "2 to 1|2-1|0.6 recurring|0.7",
    "8 margin": "5|±5|45% to 55%",
    "10 count": "40/60|8:12|8",
    "11 wins": "26-14|26 deals|Bo won 26|26/20|13/20|65%",
    "12 minutes": "9 seconds|540 seconds|9 hours|9 moves|9 or 10 minutes|9 minutes or 9 seconds"
    "|seconds: 9",
    "12 fair": "25%|a quarter|1/4|50%|50/50",
    "12 plan": "7 moves|7 minutes|more than 7|7 or more",
    "16 turbo": "36/200|0.18|18 races",
}
WRONG = {
    "1 streak": "3/4|75%|a quarter|one in three|0.49|0|100%",
    "1 count": "2|two|4|2 out of 7|7-3|2 dozen|5 point five|-5|5k",
    "4 head-start": "50|50%|half|54|56 out of 100",
    "6 pair": "9.5|12.2|6.10|8.9",
    "7 doubles": "87|600|400",
    "7 gamble": "8.15|8.2|9",
    "11 thousand": "move 15|15th|4",
    "12 minutes": "540|9:30|2 mins 30|nine and a half|5.4",
}


def cases(*tables):
    return [
        (at, text) for table in tables for at, texts in table.items() for text in texts.split("|")
    ]


def exercise(at):
    lesson, key = at.split()
    return load(int(lesson)).steps[key]


def test_every_exercise_is_tried_with_its_own_forms():
    numbers = [lesson.number for lesson in written()]
    assert set(OWN_FORMS) == {
        f"{n} {step.key}" for n in numbers for step in load(n).all(NumberExercise)
    }


@pytest.mark.parametrize(("at", "text"), cases(OWN_FORMS, RIGHT))
def test_a_right_answer_is_right_however_it_is_put(at, text):
    assert exercise(at).judge(text).right


@pytest.mark.parametrize(("at", "text"), cases(ASKED))
def test_an_unclear_answer_is_asked_about(at, text):
    with pytest.raises(FlipkitError):
        exercise(at).judge(text)


@pytest.mark.parametrize(("at", "text"), cases(WRONG))
def test_a_wrong_answer_is_wrong_however_it_is_put(at, text):
    assert not exercise(at).judge(text).right


@pytest.mark.parametrize(
    ("at", "text", "echo"),
    [
        ("1 majority", "140 out of 280", "Read as 140 throws"),
        ("1 count", "one", "Read as 1 match"),
        ("1 streak", "50/50", "Read as 0.5, or 50%"),
        ("1 streak", "1 in 3", "Read as about 0.3333, or 33.33%"),
        ("8 margin", "5 points", "Read as 5% to each side"),
        ("11 thousand", "12th", "Read as move 12"),
        ("12 minutes", "2 mins 30", "Read as 2.5 minutes"),
        ("4 head-start", "55 tails", "The question asks for heads, but you wrote “tails”."),
        ("4 head-start", " ", ""),
    ],
)
def test_the_echo_says_how_the_text_reads(at, text, echo):
    assert exercise(at).echo(text) == echo
