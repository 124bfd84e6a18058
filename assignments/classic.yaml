# Pick a number from 1 to 1000, and allow ten guesses. Name the number after the tenth.
# Copy this file to make an assignment of your own.
title: Guess my number
min: 1
max: 1000
limit: 10
texts: # leave out for free wording
  higher: "Higher. Guess my number again:"
  lower: "Lower. Guess my number again:"
  correct: "You guessed my number!"
requirements: [hints, random, range, limit, reveal, bad-input, errors, texts]
program: guess.sh # for guess mark: the file to mark, if a student hands in several
rubric: # for guess mark: a row takes its first level that holds
  - name: Random number
    levels:
      - { points: 1, needs: [random, range] }
      - { points: 0.7, needs: [random] }
      - { points: 0.25 }
  - name: Looping
    levels:
      - { points: 2, needs: [limit], code: '\b(while|until)\b', about: a while or until loop }
      - { points: 1.4, needs: [limit] }
      - { points: 1 }
  - name: Hints
    levels:
      - { points: 1, needs: [hints] }
      - { points: 0.5 }
  - name: User input
    levels:
      - points: 2
        needs: [bad-input]
        source: &regular-expression '[=!]~(?![=~])|\be?grep\b|\bre(\.\w+\(| import )|\bregex|\.(matches|match|test)\??\(|\bPattern\.|\bRegex|\b(sed|awk)\b|\bexpr\b.*( : |\bmatch\b)'
        about: a regular expression
      - needs: [bad-input]
        ask: It refuses bad input, but no regular expression was found in its code. What is that worth?
      - { points: 1.4, source: *regular-expression, about: a regular expression }
      - { points: 1 }
  - name: Errors
    levels:
      - { points: 2, needs: [errors] }
      - { points: 1.33, max-errors: 1 }
      - { points: 0.67 }
