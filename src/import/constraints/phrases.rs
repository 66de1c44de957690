//! The wordings of what a clause can say about its subject, as patterns for skeletons.
//!
//! A clause is read only if phrases cover all of it, and it then says all that they say. So "or",
//! "not", "if" and "may" appear only inside phrases that account for them, and never as filler.

use std::sync::LazyLock;

use regex::Regex;

use super::skeleton::expand;

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// The subject stands in this relation to the term.
    Is(char),
    /// The subject is the first term plus the second times this.
    Offset(i128),
    Between,
    /// The comparisons that follow are about the subject's length.
    Length,
    Natural,
    NotNegative,
    Integer,
    /// The subject's items are natural numbers.
    OfNaturals,
    /// A noun for the subject itself, which ends what is said of its length.
    Noun,
    Parity(i128),
    MultipleOf,
    DivisorOf,
    PowerOf,
    Choices,
    /// The subject is an item of another field.
    ItemOf,
    MadeOf,
    Distinct,
    /// Several subjects are equal, or all the items are.
    Same,
    Ascending,
    Descending,
    Square,
    Rectangular,
    Row,
    Filler,
}

use Meaning::*;

const UNIT: &str = "(?<unit>개|글자|자리|자|명|대|번|회|분|초|원|점|장|칸|kg|cm)?";
const MADE: &str = "(?:이루어|이뤄)(?:져|진|지|집)|구성(?:되어|된|되|됩|$)";

/// Earlier phrases are tried first.
const PHRASES: &[(&str, Meaning)] = &[
    ("(?:[0-9]|{E})차원", Filler),
    ("(?:자연수|양의정수)(?:를담은|가담긴|가들어있는|로이루어진)?배열", OfNaturals),
    ("{R}(?:의?(?:형태|형식))?으?로(?:{MADE})", Row),
    ("(?:오직)?(?<list>.+?)(?:만으로|으로만으로|로만으로|으로만|로만|으로|로)(?:{MADE})", MadeOf),
    ("(?<list>.+?)(?:으로만|로만)$", MadeOf),
    (
        "(?:consists?|(?:is|are)?(?:composed|madeup|made)|consisting)(?:only|solely)?of(?:only)?(?<list>.+?)(?:only)?$",
        MadeOf,
    ),
    ("(?:contains?only|onlycontains?)(?<list>.+)$", MadeOf),
    (
        "(?<list>{V}(?:(?:,|와|과|또는|혹은){V})+)(?:둘|셋|의?(?:[두세네]|{E})가지)?중(?:에서|에|의)?(?:하나|한가지)(?:의?(?:값|문자열?))?(?:으?로만?(?:{MADE}))?",
        Choices,
    ),
    ("{E}(?:(?<among>중(?:에서|에|의)?하나)|입니다|이다|이며|이고)", ItemOf),
    ("(?<list>{V}(?:(?:,{V})*,?(?:또는|혹은|이거나|or){V})+)", Choices),
    ("(?<list>{V}(?:,{V})+)만(?:주어[집지]|존재)", Choices),
    ("oneof(?<list>{V}(?:(?:,|,?or|,?and){V})+)", Choices),
    ("{E}{UNIT}(?:부터|에서|~|과|와){E}(?:까지|사이)|{E}~{E}", Between),
    ("(?:between|from){E}(?:and|to){E}", Between),
    ("{E}{UNIT}(?:이상|보다(?:크거나같|같거나[크큽큰]))|최소{E}", Is('≥')),
    ("{E}{UNIT}(?:이하|이내|보다(?:작거나같|같거나작)|[을를]넘기?지않)|최대{E}", Is('≤')),
    ("{E}보다{E}(?:만큼|이|가)?작", Offset(-1)),
    ("{E}보다{E}(?:만큼|이|가)?[크큽큰]", Offset(1)),
    ("{E}(?:(?:이|가)아[닙닌]|(?:와|과)(?:같지않|다[릅르]))", Is('≠')),
    ("{E}{UNIT}(?:초과|보다[크큽큰])", Is('>')),
    ("{E}{UNIT}(?:미만|보다작)", Is('<')),
    ("(?:atleast|no[t]?lessthan|(?:greater|more)thanorequalto){E}|{E}or(?:more|greater)", Is('≥')),
    (
        "(?:atmost|upto|not?(?:more|greater)than|lessthanorequalto|doesnotexceed){E}|{E}or(?:less|fewer)",
        Is('≤'),
    ),
    ("(?:greater|more)than{E}", Is('>')),
    ("lessthan{E}", Is('<')),
    ("{E}(?:와|과)(?:같|동일)|(?:equalto|equals|thesameas){E}", Is('=')),
    ("{E}의배수|multipleof{E}", MultipleOf),
    ("{E}의약수|divisorof{E}", DivisorOf),
    ("{E}의(?:거듭제곱|지수승)수?(?:형태를하고)?|powerof{E}", PowerOf),
    ("{E}{UNIT}(?:입니다|이다|인|이며|이고|으?로고정(?:된|되어)|$)", Is('=')),
    ("{E}(?<unit>개)의", Is('=')),
    ("(?:길이|크기)(?:가|는)?|(?:of|with|has)length(?:of)?", Length),
    (
        "(?:자연수|양의정수)(?:로만?(?:{MADE})|가(?:담겨|들어))?|naturalnumbers?|positiveintegers?",
        Natural,
    ),
    ("음이아닌정수|non-?negativeintegers?", NotNegative),
    ("정수(?:형|로만?(?:{MADE})|가(?:담겨|들어))?|integers?", Integer),
    ("배열|문자열|스트링|리스트|실수|arrays?|strings?|lists?", Noun),
    ("홀수|odd(?:number)?", Parity(1)),
    ("짝수|even(?:number)?", Parity(0)),
    (
        "(?:중복(?:된|되는)|같은|동일한)(?:원소|값|수|숫자|문자열|번호|아이디|이름|단어)(?:가|이|는|은|를|을)?(?:중복해서|중복되어|{E}개이상|두번이상)?(?:없|(?:갖|가지|들어가?있|들어가|존재하|담겨있|나타나|포함하|주어지)지않)",
        Distinct,
    ),
    (
        "(?:모든정수가|모든수가)?한번씩만?(?:등장|나타[납나]|들어)|서로다른|(?:서로)?(?:다릅|다르|중복되지않)|중복이없|distinct|unique|(?:has|contains)noduplicates",
        Distinct,
    ),
    ("(?:서로)?(?:같|동일)|thesame|equal", Same),
    (
        "(?:오름차순|비내림차순)(?:으로)?정렬(?:되어|된)|sortedin(?:ascending|non-?decreasing)order",
        Ascending,
    ),
    (
        "(?:내림차순|비오름차순)(?:으로)?정렬(?:되어|된)|sortedin(?:descending|non-?increasing)order",
        Descending,
    ),
    ("정사각형?|행과열의(?:크기|길이)가(?:같|동일)", Square),
    ("직사각형", Rectangular),
    ("{R}", Row),
    (
        "습니다|입니다|합니다|니다|이며|이고|이다|으며|하며|주어[집지진져]|만족|가[집지진]|갖|순(?:서대)?으?로(?:들어|담겨)|[형상]태|형식|꼴|값을|값|항상|오직|모두|전부|각각|각기|임의의|모양|반드시|으로|로만|[있의인은는며고다로을를,]|inclusive|always|either|that|all|and|are|is|[()]",
        Filler,
    ),
];

/// The phrases, each anchored at the start.
pub static ALL: LazyLock<Vec<(Regex, Meaning)>> = LazyLock::new(|| {
    let compile = |&(pattern, meaning): &(&str, Meaning)| {
        let pattern = expand(&pattern.replace("{UNIT}", UNIT).replace("{MADE}", MADE));
        (Regex::new(&format!("^(?:{pattern})")).expect("the pattern is well formed"), meaning)
    };
    PHRASES.iter().map(compile).collect()
});
