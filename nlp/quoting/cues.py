"""The wording by which questions want a kind of fact and lines state one, in three languages."""

import re


def _cue(english: str, thai: str, korean: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{thai}|{korean}", re.IGNORECASE)


_NUMBER = r"[\d¼-¾⅐-⅞]"
_COUNT = rf"(?:{_NUMBER}|an?|one|two|three|four|five|six|ten|twelve|half an?|a few|a couple of)"

# What a question wants.

ASKS_AMOUNT = _cue(
    r"how much(?! (?:time|longer|is|was|does it|did it))|how many(?! (?:min|hour|day|week|times))"
    r"|amounts?|quantit(?:y|ies)|measurements?|ratio|weight of|what (?:\w+ )?weight"
    r"|how do (?:you|i) measure|in (?:grams|cups|ounces|ml)"
    r"|what size (?:\w+ )?(?:can|box|package|bag|jar|block)s?"
    r"|(?:small|large|big) (?:can|box|package|bag) of|how (?:big|large) (?:of )?a (?:can|box)",
    "เท่าไห?ร่?|ปริมาณ|สัดส่วน|แค่ไหน|กี่(?!นาที|ชั่วโมง|ชม|วัน|เดือน|องศา|บาท|คน|แคล|รอบ)",
    "(?:얼마나|얼만큼|얼마만큼|어느 ?정도) ?(?:넣|들어|필요|사용|쓰|써|[인되]|요|[?]|$)"
    "|얼마[에예]요|분량|용량|비율|양[이은을 ]"
    "|몇 ?(?:개|그[램람]|g|ml|미리|컵|큰술|스푼|숟|수저|장|근|키로|킬로|kg|알|쪽|마리)",
)
ASKS_TIME = _cue(
    r"how long|how many (?:minutes|mins|hours)|how much time|(?:cook|bak)(?:e|ing)? times?",
    "กี่ ?(?:นาที|ชั่วโมง|ชม)|นาน(?:แค่ไหน|เท่าไ|ไหม|มั้ย)|เวลาเท่าไ",
    "몇 ?(?:분|시간|초)|얼마 ?동안|얼마나(?! ?(?:넣|들어))|시간[은이]? ?(?:어느|어떻|좀|알려|궁금)",
)
ASKS_TEMPERATURE = _cue(
    r"(?:what|which)(?:'s| is)?(?: the)?(?: oven| baking| cooking| oil| internal)? temp(?:erature)?"
    r"|how hot|(?:what|how many) degrees?|oven temp(?:erature)?|celsius|fahrenheit",
    "กี่ ?องศา|อุณหภูมิ(?!ห้อง)|ไฟเท่าไ",
    "몇 ?도|온도",
)
ASKS_HEAT = _cue(
    r"(?:what|which) (?:heat|setting)|(?:low|medium|high)(?: heat)? or (?:low|medium|high)",
    "ไฟ(?:อะไร|ระดับไหน|แบบไหน|แรงแค่ไหน)|ไฟ(?:อ่อน|กลาง|แรง)(?:หรือ|ไหม|มั้ย)",
    "불 ?(?:세기|조절)|(?:무슨|어떤) ?불|[약중강센] ?불(?:인가|이에요|로 ?하나)",
)
ASKS_SIZE = _cue(
    r"(?:what|which)(?:'s| is)?(?: the)?(?: \w+)? sized?|size of|dimensions|how (?:big|large)"
    r"|(?:pan|dish|tin|pot) size",
    "ขนาด|ไซ[สซ]์|กี่ ?(?:นิ้ว|ปอนด์|เซน|ซม)",
    "사이즈|크기|몇 ?(?:호|센[치티]|cm|인치)|지름",
)
ASKS_THICKNESS = _cue("how thi(?:ck|n)|thickness", "หนา(?:แค่ไหน|เท่าไ|กี่)|ความหนา", "두께")
ASKS_YIELD = _cue(
    r"how many (?:\w+ ){0,6}(?:serve|feed|yield|servings?|portions|people)|number of servings"
    r"|how (?:many|much) (?:\w+ ){0,2}(?:does|did|will|do|should) (?:\w+ ){1,3}(?:make|get)",
    "กี่ ?(?:คน|ที่|เสิร์ฟ)|ได้(?:ประมา[ณน])?กี่(?! ?(?:วัน|เดือน|นาที|ชั่วโมง|ชม))",
    "몇 ?(?:인분|명)|몇 ?개[가나]? ?(?:정도 ?)?(?:나[와오올]|분량|만들)",
)
ASKS_KEEPING = _cue(
    r"(?:how long|how many days) (?:\w+ ){0,6}(?:keep|kept|last|good|stay|stored?)"
    r"(?! (?:the \w+|it|them) (?:on|covered|in the oven))|shelf life"
    r"|stor(?:e(?![ -]bought)(?<!the store)(?<!grocery store)|ed|ing|age)|leftovers"
    r"|freez(?:e|es|er|ing|able)|(?:be|ever|been|anyone) frozen?"
    r"|(?:need|have) to (?:be )?refrigerated?",
    "เก็บ|อยู่ได้|แช่(?:แข็ง|ฟรีซ|ช่องฟรีซ)(?:ไว้)?ได้",
    "보관|유통 ?기한|며칠.{0,8}(?:가[나요]|먹|두)|(?:냉동|얼려)(?:해|시켜)? ?(?:도|두|놔|놓|가능)",
)
ASKS_HOW_LONG_IT_KEEPS = _cue(
    "how long|how many days|shelf life", "กี่ ?(?:วัน|เดือน)|นาน", "며칠|몇 ?일|얼마|기[한간]|언제까지"
)
ASKS_WHEN = _cue(
    r"when (?:do|does|is|are|should|did|to|would)|(?:at )?(?:what|which) (?:point|step|stage)"
    r"|where (?:do|does|did|is|are) (?:\w+ ){1,4}(?:go|come in|add|added|used?|put)"
    r"|what (?:\w+ ){1,2}do with|what happen(?:s|ed) to the"
    r"|(?:don't|do not|can't|didn't) (?:see|find) (?:where|when)|(?:when|where) to (?:add|put|use)"
    r"|(?:supposed|meant) to (?:go|be added)|(?:do|does) the (?:\w+ ){1,3}(?:go|get added)"
    r"|(?:mention\w*|listed|missing) (?:\w+ ){0,5}(?:instructions|directions|method|steps)",
    "ตอนไหน|เมื่อไห?ร่?|ขั้นตอนไหน",
    "언제(?!까지|나|쯤 ?올)|타이밍|어느 ?단계",
)
ASKS_IF_IT_GOES_IN = _cue(
    r"(?:do|did) (?:i|you|we) (?:add|mix|put|stir|toss|cook) (?:in )?the",
    "ใส่.{1,20}(?:ก่อนหรือ|พร้อม)",
    "(?:같이|함께|먼저|나중에) ?넣(?:나요|는 ?건가)",
)
WONDERS = _cue("wonder(?:ing)?|curious|not sure|confused", "สงสัย", "궁금")
ASKS_SIGN = _cue(
    r"how (?:do|can|will|would) (?:i|you|we) (?:know|tell)|what should (?:\w+ ){1,3}look(?:ing)?"
    r"|should (?:\w+ ){1,2}look",
    "(?:รู้ได้|ดู|สังเกต)(?:ยังไง|ไง|อย่างไร)",
    "어떻게 ?(?:알|아나|확인)",
)
ASKS_KIND = _cue(
    r"(?:what|which) (?:kinds?|types?|sorts?|variety|cut)"
    r"|(?:what|which)(?= (?:\w+ ){1,2}(?:do|did|should) (?:you|i) use)",
    "แบบไหน|ชนิดไหน|ส่วนไหน|อะไร(?:คะ|ครับ|ค่ะ|คับ|ดี)",
    "종류|부위|어떤|무슨|뭐 ?(?:쓰|사용)",
)
ASKS_WHICH_OF_TWO = _cue(
    "or", "หรือ(?!เปล่า|ไม่|ยัง)", r"아니면|(?:인가요|나요|예요|에요)\W.*(?:인가요|나요|예요|에요)"
)
ASKS_WHETHER = _cue(
    r"(?<!what )(?<!how )(?:do|did|should) (?:i|you|we)"
    r"(?! (?:think|know|recommend|suggest|have an?y?|ever))|(?:i|we) should|\w+ed or (?:un\w+|not)"
    r"|(?:do|does|should) (?:\w+ ){1,3}(?:(?:need|have) to|be)|no mention of"
    r"|(?:is|are) (?:it|this|they|these|the \w+(?: \w+)?) (?:supposed to be )?\w+ed"
    r"|(?:necessary|need) to",
    "ต้อง.{0,30}(?:ไหม|มั้ย|มั๊ย|เปล่า|ป่าว|หรอ|เหรอ)",
    "야 ?(?:하|되|돼|해|할)|[고서] ?(?:하|넣|쓰|굽|끓이)(?:나요|는 ?건가)",
)
ASKS_TO_OMIT = _cue(
    r"omit(?:ted|ting)?|skip(?:ped)?|le(?:ave|ft|aving) (?:\w+ ){0,3}(?:out|off)|without(?! \w+ing)"
    r"|necessary|optional",
    "ไม่(?:ใส่|ใช้)|จำเป็น|ตัดออก",
    "생략|빼[도고면]|없이|없어도|안 ?넣|꼭 ?(?:넣|들어|있어)|필수",
)
ASKS_TO_SWAP = _cue(
    r"sub(?:s|bed|bing|stitut\w+)?|instead|replac\w+|swap\w*|alternatives?|in place of"
    r"|(?:don't|do not) have|can't (?:find|get)",
    "แทน|ไม่มี",
    "대신|대체|대용|말고|없[으는]",
)
ASKS_FOR_ANY_SWAP = _cue(
    r"what (?:\w+ ){0,4}(?:use[d]?|sub\w*|replace\w*|swap)|(?:something|anything) else"
    r"|(?:any|an?|good) (?:sub|substitut\w+|alternatives?|replacements?)",
    "อะไร|อย่างอื่น",
    "뭐|뭘|무엇|어떤|다른|대체할",
)
ASKS_TO_USE = _cue(
    r"(?:can|could|may) (?:\w+ ){1,4}(?:used?|made?|make|done|do)|to use"
    r"|(?:would|will) .{3,40} work",
    "ใช้.{1,30}ได้(?:ไหม|มั้ย|มั๊ย|หรือ|ป่าว)",
    "(?:[로에] ?(?:해|만들어|구워)|써|사용해|넣어)도 ?(?:되|돼|괜찮|될)|로도? ?(?:가능|되나)",
)
PROPOSAL = re.compile(
    r"\b(?:use|using|sub|substitute) (.+?)"
    r"(?: (?:instead|in place|for|as|in|to|or|and|if)\b|[?.,]|$)"
    r"|ใช้(.+?)(?:แทน|ได้)|(?:대신|말고) ?(\S+)",
    re.IGNORECASE,
)
"""What it would use in place of something."""
EITHER = re.compile(r"([a-z]{3,}) or (?:an? |the )?([a-z]{3,})", re.IGNORECASE)
COOKS = _cue("(?:pre-?)?cook(?:ed|ing)?", "ทำให้สุก", "익[혀히힐]|조리")
GOES_ITS_OWN_WAY = _cue(
    r"(?<!wondering )(?<!wonder )(?<!ask )(?<!know )(?<!sure )(?<!curious )"
    r"if (?:i|you|we|using|making)(?! (?:may|could ask))"
    r"|doubl(?:e|ing)|halv(?:e|ing)|tripl(?:e|ing)"
    r"|half (?:the|a) (?:recipe|batch)|scal(?:e|ing)|adjust\w*|reduc\w+|increas\w+|less|altitude"
    r"|mini|smaller|larger|bigger|extra|more|longer|equivalent|convert\w*|too (?:long|hot)"
    r"|why|wrong|mine|(?:came|turned) out|typo|mistake|really|correct|per (?:serving|person)",
    "ถ้า|สองเท่า|ครึ่งสูตร|ลด|เพิ่ม|ทำไม|เพราะอะไร|แก้|ผิด",
    "[하쓰으되이려다]면|[두세2-9] ?배|절반|줄[여이일]|늘[려리릴]|왜|했는데|실패|오타|맞나",
)
"""It changes the recipe, or doubts it, so what the recipe says is no answer."""

# What a line states.

WEIGHT = _cue(
    "g|gr|grams?|kg|oz|ounces?|lbs?|pounds?|weigh[st]?", "กรัม|กิโล|กก|ขีด", "그[램람]|키로|킬로"
)
CUPS = _cue("cups?|c", "ถ้วย", "컵")
SPOONS = _cue("t(?:ea|able)spoons?|tsp|tbsp?|t", "ช้อน|ช[ตช]", "큰술|작은술|스푼|숟|수저")
MILLILITRES = _cue("ml|millilit(?:er|re)s?|cc", "มล|มิลลิลิตร", "미리|밀리")
GRAMS = _cue("g|gr|grams?|kg", "กรัม|กิโล|กก", "그[램람]|키로|킬로")
CELSIUS = _cue("c|celsius", "เซลเซียส", "섭씨|℃")
AMOUNT = _cue(
    rf"{_NUMBER}\w*|pinch|dash|handful|to taste|half|one|two|three",
    "เล็กน้อย|หยิบมือ|ครึ่ง|ตามชอบ|นิดหน่อย",
    rf"{_NUMBER}|약간|조금|꼬집|적당|[한두세반] ?(?:줌|개|컵|큰술|스푼|대|모|단)",
)
TIME = _cue(
    rf"\d*{_COUNT}[ -]?(?:more |full |additional )?(?:min(?:ute)?s?|h(?:ou)?rs?|sec(?:ond)?s?)"
    "|overnight",
    r"(?:\d|ครึ่ง) ?(?:นาที|ชั่วโมง|ชม|วินาที|คืน)|ข้ามคืน",
    r"(?:\d|[한두세] ?)(?:분|시간|초)|하룻밤|반나절",
)
DAYS = _cue(
    rf"\d*(?:{_COUNT}|several)[ -]?(?:days?|weeks?|months?|years?)",
    r"\d ?(?:วัน|สัปดาห์|อาทิตย์|เดือน|ปี)",
    r"\d ?(?:일|주|개월|달|년)|일주일|이틀|사흘|[한두] ?달",
)
TEMPERATURE = _cue(
    r"\d{2,3} ?(?:[°º˚] ?[cf]?|degrees?|[℃℉])|\d{3} ?[cf]|(?:oven to|bake at) \d{3}|gas mark \d",
    r"\d ?องศา",
    r"\d{2,3} ?도",
)
HEAT = _cue(
    r"(?:low|medium|high)(?: heat| flame)|(?:on|over|to) (?:low|medium|high)",
    "ไฟ(?:อ่อน|กลาง|แรง|เบา|ปานกลาง)",
    "[약중강센] ?불",
)
SIZE = _cue(
    rf"\d*{_NUMBER}(?:[ -]?(?:inch(?:es)?|in\.|[cm]m|quarts?|qt|\")|\"? ?(?:[x×]|by) ?\d+)",
    r"\d ?(?:นิ้ว|ปอนด์|ซม|เซน)",
    r"\d ?(?:호|센[치티]|인치)",
)
THICK = _cue("thick(?:ness)?|thin", "หนา", "두께")
YIELD = _cue(
    r"(?:serves|makes|yields?|servings|feeds):? (?:about |around )?\d+|\d+ (?:servings|portions)"
    r"|(?:into|shape|roll|form|get|have) (?:about )?\d+(?: ?(?:to|-) ?\d+)?"
    r" (?:equal |even )?(?:balls|pieces|portions|sections|patties|squares|bars|cookies|rolls)",
    r"(?:สำหรับ|ได้)(?:ประมาณ)? ?[\d -]+(?:ที่|คน|ชิ้น|ลูก|ถ้วย|อัน|ก้อน|ไม้|กล่อง|จาน)",
    r"\d ?(?:인분|인 ?기준|개 ?분량)",
)
KEEPING = _cue(
    r"stor(?:e(?![ -]bought)|ed|age)|leftovers|keeps|will (?:keep|last)|lasts"
    r"|can be (?:frozen|kept|refrigerated)|freezes|to freeze|can freeze"
    r"|up to \w+ (?:days?|weeks?|months?)",
    "เก็บ|อยู่ได้",
    "보관|냉동.{0,6}가능",
)
EVERYTHING_ELSE = _cue(
    r"(?:all|remaining|rest of|next \w+)(?: of)?(?: the)?(?: other| remaining)? ingredients",
    "ส่วนผสม(?:ทั้งหมด|ที่เหลือ)",
    "(?:나머지|모든) ?재료",
)
UNTIL = _cue("until|should (?:be|look|feel)|(?:done|ready) when", "จน", "때까지|[되나]면 ?완성")
OPTIONAL = _cue(
    r"optional(?:ly)?|if (?:desired|using|you like)|omit|skip|leave (?:\w+ )?out",
    "ไม่ใส่ก็ได้|ไม่ใส่ได้|ถ้ามี|ไม่มีไม่|ไม่ต้องใส่",
    "생략|선택|없어도|빼도|안 ?넣어도",
)
ALTERNATIVE = _cue(
    r"or(?! (?:more|less|so|to taste|until|as needed))|sub(?:stitute[ds]?)?|instead|swap|replace"
    r"|can (?:also )?(?:use|be used)|also works?",
    "หรือ|แทน",
    "또는|혹은|대신|대체|없으면",
)
ANY_KIND = _cue("choice|any|other|similar|preferred|favou?rite", "อะไรก็ได้", "아무")
ADAPTS = _cue("for|to (?:make|keep)|if|use|or", "ถ้า|สำหรับ|ใช้", "면 |으로|대신")
POINTS_ELSEWHERE = re.compile(r"\([^()]*(?:see (?:the )?notes?|ดูหมายเหตุ|아래 ?참고)[^()]*\)", re.I)
LINK = re.compile(r"https?://\S+|www\.\S+")

# What a clip credits or lists, which questions and lines name alike.

TOPICS = (
    _cue("music|songs?|bgm|soundtrack", "เพลง|ดนตรี", "음악|노래|브금|배경음"),
    _cue("camera|lens|filmed (?:on|with)|shot (?:on|with)", "กล้อง", "카메라|촬영 ?장비"),
    _cue("calories?|kcal", "แคล", "칼로리|열량"),
    _cue("(?:written|full|printable) recipe", "สูตรเต็ม", "(?:전체|자세한|상세) ?레시피"),
)
ASKS_WHERE_TO_BUY = _cue(
    "where (?:\\w+ ){1,3}(?:buy|get|find|purchase|from)|link",
    "ซื้อ.{0,12}ไหน|พิกัด|ลิ้?ง[กค]",
    "어디.{0,4}(?:사|샀|구[매입하]|파[나는])|구[매입]처|링크|정보",
)
ASKS_BRAND = _cue("brand", "ยี่ห้อ|แบรนด์", "브랜드|어디 ?[꺼거]|(?:어느|어떤|무슨) ?제품")
BRAND = _cue("brand|(?:i|we) (?:used?|like|prefer)", "ยี่ห้อ|ตรา", "제품|브랜드")

FORMS = (
    _cue("fresh", "สด", "생(?=[것거 ])"),
    _cue("dried|dry", "แห้ง", "말린|건조"),
    _cue("frozen", "แช่แข็ง", "냉동"),
    _cue("canned|cans?(?= of)|tinned", "กระป๋อง", "통조림"),
    _cue("cooked", "สุก", "익힌|삶은"),
    _cue("raw|uncooked", "ดิบ", "날것"),
    _cue("ground|powder(?:ed)?", "ป่น", "가루"),
    _cue("sweetened", "รสหวาน", "가당"),
    _cue("unsweetened", "ไม่หวาน", "무가당"),
    _cue("(?:full|whole)[ -]fat", "ไขมันเต็ม", "전지"),
    _cue("light|lite|low[ -]fat", "ไขมันต่ำ", "저지방"),
    _cue("cold|chilled", "เย็น", "차가운"),
    _cue("softened|room temp(?:erature)?", "อุณหภูมิห้อง", "실온"),
    _cue("melted", "ละลาย", "녹인"),
)
"""The states in which one ingredient comes."""
