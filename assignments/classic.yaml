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
