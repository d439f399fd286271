## X's cap and terms

error-x-capped = The X account has reached its monthly cap on posts. Raise the cap in X's developer console, or wait for the next month. I look again every 6 hours.
error-x-kept-too-long = Posts from X have been stored for more than the 24 hours that its terms allow, because the bot is not running. Start it, or run clipfaq pull, and they are erased.
keyword-terms = X requires stored posts to follow deletions within 24 hours, so I erase each post's text within a day. The daily counts stay.
training-terms =
    <b>May retraining learn from posts pulled from X?</b>
    X's developer guidelines forbid training AI or machine-learning models on its data. Its developer agreement forbids that only for foundation and frontier models, which my small filter is not. The two differ, and the account that answers for it is yours.
    If you allow it, I keep the posts that you and your helpers label, and read each again every day to follow deletions. X bills those readings, which may take up to half of the daily cap. If not, your labels still correct the counts, and nothing is learnt from them.
training-allowed = Retraining now learns from labelled posts.
training-withheld = Posts stay out of retraining.
setting-training = Learn from posts on X: { $value }
training-yes = yes
training-no = no
button-allow-training = Learn from them
button-withhold-training = Keep them out
