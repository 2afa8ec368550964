"""The words that the checker knows. A list needs none of them, unless it names its pegs in words
or puts the target before the source."""

import re


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


SOURCE_NAMES = _words(
    "source src start origin orig original initial init starting beg begin beginning "
    "origen origem origine inicio início inicial depart départ quelle asal awal 起始 源"
)
GOAL_NAMES = _words(
    "destination destiny dest dst des target tgt goal end final ending finish "
    "destino destinazione fin fim arrivee arrivée ziel tujuan akhir 目标"
)
SPARE_NAMES = _words(
    "auxiliary auxillary auxilary auxiliar aux spare helper help temp tmp temporary intermediate "
    "work inter buffer buf extra other storage auxiliaire intermediaire intermédiaire intermedio "
    "temporal trabalho hilf ablage zwischen bantu 辅助"
)
PLACE_NAMES = (
    _words(
        "left leftmost first primero primeiro izquierda esquerda gauche links sinistra kiri "
        "левый 左 甲"
    ),
    _words(
        "middle mid center centre central second segundo centro medio meio milieu mitte midden "
        "tengah средний 中 乙"
    ),
    _words(
        "right rightmost third last tercero terceiro derecha direita droite rechts destra kanan "
        "правый 右 丙"
    ),
)
ROLE_NAMES = SOURCE_NAMES, GOAL_NAMES, SPARE_NAMES + PLACE_NAMES[1]
ROMAN = _words("i ii iii iv v vi vii viii")
NUMBER_WORDS = _words("one two three four five six seven eight nine ten")
SIZE_NAMES = _words("small smallest medium large largest big biggest")
NOTHING = _words("none null nil nan undefined")

PEG_WORDS = _words(
    "peg rod pole tower post stack pillar needle pin column spindle stick pile shaft tube bar "
    "torre poste varilla haste pino tour tige piquet turm stab stapel tiang menara "
    "стержень стержня башни башню 柱 塔 座 杆 棒 기둥"
)
DISK_WORDS = _words(
    "disk disc ring plate piece dish block donut disco disque scheibe schijf dysk krążek "
    "piringan cakram диск кольцо 盘 盤 원판 원반 원판을 원반을 डिस्क"
)
DISKS_WORDS = _words(
    "disks discs rings plates pieces blocks steps subtower recursively discos disques scheiben "
    "dischi schijven дисков"
)
STEP_WORDS = _words("step turn round iteration paso passo étape schritt langkah шаг ход 步 次")
FROM_WORDS = _words(
    "from frm off out de del desde da dal dalla du depuis von van vom från fra od ze dari "
    "с со из от з із 从 從 由 từ من از"
)
TO_WORDS = _words(
    "to onto into on toward towards al hacia hasta para pour vers sur à nach auf zu naar till til "
    "na ke на в к 到 至 向 往 sang đến إلى الى به"
)

KINDS = {
    word: kind
    for kind, words in {
        "W": (*SOURCE_NAMES, *GOAL_NAMES, *SPARE_NAMES, *(w for ws in PLACE_NAMES for w in ws)),
        "L": (*ROMAN[1:4], *ROMAN[5:]),
        "N": NUMBER_WORDS,
        "B": NOTHING,
        "P": PEG_WORDS,
        "K": DISK_WORDS,
        "S": STEP_WORDS,
        "F": FROM_WORDS,
        "T": TO_WORDS,
        "f": _words("から より 에서 से dan den"),
        "t": _words("へ に 로 으로 पर"),
        "U": _words("using via through with usando mediante über"),
        "V": _words(
            "move moved moves moving mv movedisk movedisc transfer transferred transferring shift "
            "shifted take taking took put putting place placed placing pick lift drop carry bring "
            "slide send go goes went"
        ),
        "G": DISKS_WORDS,
        "i": SIZE_NAMES
        + _words(
            "the top topmost upper uppermost of it its and then now next finally lastly again back "
            "up over we you can just please directly single number no nr num size after that "
            "smaller larger bigger bottom la le el il den der die 第 号 號 子"
        ),
    }.items()
    for word in words
}
"""Each word's kind of token, as `tokens` lists them."""

TITLE = re.compile(r"(?i)\b(?:goal|task|problem|puzzle|objective|example|format)\b")
