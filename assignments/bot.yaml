# Write a program that guesses. It is for guess mark; students try their own with guess judge.
# Copy this file to make an assignment of your own.
title: Guessing bot
bot: true
min: 1
max: 100
limit: 7
requirements: [finds, limit, liar]
