"""The names that people and their tools give to columns."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from jobs.errors import RefusedError

Choices = Mapping[str, str]
"""From a field to the heading that the owner named for it; empty for no column at all."""

_COMMENT = (
    "text commenttext textoriginal textdisplay comment comments commentbody commentcontent "
    "ข้อความ ความคิดเห็น คอมเมนต์ คอมเม้นต์ คอมเม้น คอมเมนท์ คอมเม้นท์ 댓글 댓글내용"
)
_QUESTION = (
    "question questions questiontext faq q คำถาม คำถามที่พบบ่อย ถาม "
    "질문 질문내용 자주묻는질문 문의 문의내용"
)
_CONTENT = "content contenttext body message sentence texts เนื้อหา 내용 텍스트 본문 메시지 코멘트"
# Where a file has several of a field's names, the earliest here wins. A name after the bar is
# believed only if the column's cells bear it out.
_NAMES = {
    "text": f"{_COMMENT} {_QUESTION} {_CONTENT}",
    "answer": "answer answers answertext response responses myanswer myreply ourreply ownerreply "
    "creatorreply channelreply ownerresponse คำตอบ ตอบ 답변 답변내용 답 대답 응답 | a",
    "clip": "clip clipid videoid video videourl videolink videoweburl clipurl cliplink คลิป วิดีโอ "
    "วีดีโอ รหัสคลิป รหัสวิดีโอ ลิงก์คลิป ลิงค์คลิป ลิงก์วิดีโอ 클립 영상 동영상 영상id 동영상id 영상url "
    "동영상url 영상링크 동영상링크 영상주소 | posturl pageurl url link ลิงก์ ลิงค์ 링크 주소",
    "title": "videotitle cliptitle videoname clipname ชื่อคลิป ชื่อวิดีโอ 영상제목 동영상제목 영상명 "
    "| title ชื่อเรื่อง หัวข้อ 제목",
    "description": "videodescription clipdescription คำอธิบายคลิป คำอธิบายวิดีโอ 영상설명 동영상설명 "
    "| description คำอธิบาย 설명",
    "label": "label ป้าย ป้ายกำกับ 라벨 레이블 | category class หมวด หมวดหมู่ ประเภท 분류 카테고리",
    "id": "commentid cid 댓글id 댓글아이디 댓글번호 รหัสความคิดเห็น รหัสคอมเมนต์ id รหัส | ไอดี 아이디",
    "author": "author authordisplayname authorname username authorusername userusername commenter "
    "nickname uniqueid user handle ผู้เขียน ชื่อผู้ใช้ ผู้ใช้ ผู้แสดงความคิดเห็น 작성자 닉네임 사용자 "
    "name ชื่อ 이름",
    "author_id": "authorid authorchannelid channel channelid userid",
    "parent": "parent parentid parentcommentid parentcid replytocid replytoid replytocommentid "
    "repliestoid inreplytoid replyto inreplyto 부모댓글id 상위댓글id 원댓글id",
    "by_owner": "byowner authorisuploader authorischannelowner authorisowner authoriscreator "
    "ischannelowner isowner iscreator isuploader isvideoowner isvideoauthor isauthor fromowner "
    "เป็นเจ้าของช่อง 채널주인여부 채널소유자여부 운영자여부 "
    "| channelowner owner creator uploader เจ้าของช่อง 채널주인 채널소유자 운영자",
    "published_at": "publishedat timestamp timeparsed commentcreatetimestamp date createdat "
    "created createdtime createtime createtimeiso createddate datecreated postedat posted "
    "published publisheddate publishdate commentdate datetime วันที่ วันที่โพสต์ วันเวลา 날짜 작성일 "
    "작성일시 작성일자 등록일 게시일 일시 | time publishedtime เวลา 작성시간 시간",
    "reply": "reply replies replytext replycomment ตอบกลับ การตอบกลับ คำตอบกลับ ข้อความตอบกลับ 답글 "
    "답글내용 대댓글 대댓글내용",
    "reply_author": "replyauthor replyname replier replyby repliedby replyauthorname replyuser "
    "ผู้ตอบ ผู้ตอบกลับ 답글작성자 대댓글작성자",
    "answer_id": "answerid",
}
FIELDS = tuple(_NAMES)
_BRACKETED = re.compile(r"[(\[（].*[)\]）]\s*$|^snippet[./_].*?(?=[A-Za-z]+$)")


def plain(heading: str) -> str:
    heading = unicodedata.normalize("NFKC", heading).casefold().replace("\u0e4d\u0e32", "\u0e33")
    return re.sub(r"[\s_.:*?/\-\u200b\ufeff]", "", heading)


@lru_cache(4096)
def fields_named(heading: str) -> dict[str, tuple[int, bool]]:
    """Each field that the heading may mean, with its rank there and whether it is sure."""
    for penalty, name in enumerate((plain(heading), plain(_BRACKETED.sub("", heading)))):
        found = {
            field: (100 * penalty + names.index(name), "|" not in names[: names.index(name)])
            for field, listed in _NAMES.items()
            if name != "|" and name in (names := listed.split())
        }
        if found:
            return found
    return {}


def names_the_text(cell: str, choices: Choices) -> bool:
    if len(cell) > 200:
        return False
    return (
        plain(cell) == plain(choices["text"]) if "text" in choices else "text" in fields_named(cell)
    )


def means_question(heading: str) -> bool:
    return plain(_BRACKETED.sub("", heading)) in _QUESTION.split()


def parse_choices(options: Iterable[str]) -> dict[str, str]:
    """From `FIELD=HEADING`, as --column takes it."""
    fields = {plain(field): field for field in FIELDS} | {
        "question": "text",
        "date": "published_at",
    }
    choices = {}
    for option in options:
        field, equals, heading = option.partition("=")
        if not equals or plain(field) not in fields:
            raise RefusedError("file-bad-column-option", option=option, fields=", ".join(FIELDS))
        choices[fields[plain(field)]] = heading.strip().strip("\"'“”")
    return choices
