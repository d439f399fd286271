## Drafts on a card

draft-from-description = Draft, from the clip's description:
button-use-draft-n = Use draft { $number }
notice-lines-changed = The description of <b>{ $clip }</b> has changed. These saved answers rest on a line that is no longer there, so please check them. None of them replies automatically now.
line-was = Was: { $line }
line-is = Now: { $line }

## Questions on several clips

asked-elsewhere = Also asked on { $clips ->
        [one] another clip
       *[other] { $clips } other clips
    }, with { $waiting } waiting.
button-answer-once = Answer for several clips
button-recurring = Asked on several clips
recurring-title = Asked on several clips
recurring-counts = { $clips } clips, { $waiting } waiting
nothing-recurs = No question is waiting on more than one clip.
pick-clips-for = Tick the clips where one answer holds, or answer for all clips.
more-clips-ask = And { $count } more.
button-for-ticked-clips = Answer for the { $count } ticked
button-for-all-clips = Answer for all clips
type-answer-for-clips = Type the answer for the clips that you ticked ({ $count }).
type-answer-for-all-clips = Type the answer. It will be offered on every clip, future ones too.
saved-on-clips = Saved on the clips that you ticked ({ $count }).

## The owner's language model

button-draft = Draft
button-translate = Translate
button-notes = Draft from my words
model-at-work = Asking your language model… You can carry on meanwhile.
type-notes = Type the answer in a few words, in any language. They go to your language model, which writes them out.
type-edited-draft = Tap the draft to copy it, and send it back as you want it.
draft-from-model = Draft by your language model, from the description and your saved answers. Check it:
draft-from-notes = Draft by your language model, from your words. Check it:
draft-translated = Your answer, translated by your language model ({ $language }):
translated-by-model = Translated by your language model:
translated-back = Translated back:
not-in-sources = ⚠ Not in the sources: { $what }
sources-hold-no-answer = The description and your saved answers do not hold the answer. Give it in a few words, and I will have it written out.
error-model-not-set-up = No language model is set up. It needs CLIPFAQ_LLM_URL and CLIPFAQ_LLM_MODEL.
error-model-busy = Your language model is still working on the last request. Try again when that is done.
error-model-slow = Your language model did not finish within { $seconds } seconds. Try again, or use a smaller model.
error-model-unreachable = I could not reach your language model. Check that its server is running, and CLIPFAQ_LLM_URL.
error-model-key = The language model's server refused the request. Check CLIPFAQ_LLM_KEY.
error-model-unknown = The server does not know that address or model. Check CLIPFAQ_LLM_URL and CLIPFAQ_LLM_MODEL.
error-model-limit = The language model's server is busy, or your credit is used up. Try again later.
error-model-failed = The language model's server answered with error { $status }. Its log should say why.
error-model-garbled = Your language model's answer was unusable. Try again, or use another model.
