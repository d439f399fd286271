## Publishing

nothing-to-publish = This clip has no answers to publish yet.
publish-preview = Viewers will see the ticked questions with your answers. The titles may be a viewer's own words: to change one, reply to this message with its number and the new title.
for-pinned-comment = For a pinned comment ({ $count } of { $total } questions fit):
for-description = For the description ({ $count } of { $total } fit in half of its space):
published =
    Published. Viewers can browse it and ask here:
    { $link }
unpublished = Unpublished. The link no longer works.
notice-stale-faq = The answers on <b>{ $clip }</b> have changed since you published them, so your pinned text may be out of date.
button-publish = Publish the FAQ
button-publish-count = Publish { $count }
button-unpublish = Unpublish

## What viewers see

viewer-welcome = Pick a topic, or type your question.
viewer-similar = The creator has answered a question like yours:
viewer-not-answered = That is not answered yet. I have passed it on, and will tell you here when the creator replies.
viewer-you-asked = You asked:
viewer-answer = The creator's answer:
button-not-my-question = That is not what I asked
button-all-questions = All topics

## The exported page
