# Pick a number from 1 to 100, give hints until it is found, and say how many guesses that took.
# Copy this file to make an assignment of your own.
title: Secret number
min: 1
max: 100
requirements: [hints, random, range, count, errors]
