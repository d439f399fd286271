## Labels and votes

pick-label-comment = Which kind of comment is it?
pick-label-group = Which kind are the comments in this group?
relabelled = Labelled { $label }.
vote-counted = Your vote is counted. Thank you.
review-label = What does it ask about? Tap Other if it needs no answer.
review-pair = Would one short answer do for both?
review-done = Nothing is in doubt right now.
notice-disputes = Your helpers could not settle some labels. They come first in /review.
labels-title = Tap a label to rename it. A new label is learnt from the comments that you give it with /relabel.
type-label-name = Type the label's name.
send-training-rows = Send a CSV, Excel or JSON Lines file with the columns text and label.
training-rows-added = Training rows added: { $count }.
button-review = Review
button-same = Same question
button-different = Different
button-retire = Retire
button-use-again = Bring back
button-add-label = Add a label
button-training-rows = Add training rows
button-retrain = Retrain now

## Retraining

retraining = Retraining. You can carry on meanwhile.
retrained = Model { $version } is now in use. Labels that it had to learn from: { $count }.
retrained-kept = The new model was no better, so the current one stays.
too-few-to-tell = There are too few labels to tell whether it is better.
scores-title = Before → after, on { $count } labels, each left out of training for its test:
scores-line = precision { $precision }, recall { $recall }, F1 { $f1 }
confusion-title = The new model's labels against yours
confusion-true = Your label
confusion-predicted = The model's label
notice-retrained = I have learnt from the latest corrections. Model { $version } is now in use.
version-line = Model { $version }, { $date }, labels: { $count }
version-shipped = Model 0, as installed
version-in-use = Model { $version } is now in use.
button-versions = Models
button-use-version = Use { $version }
