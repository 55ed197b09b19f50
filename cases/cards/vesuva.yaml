format: 1
name: Vesuva
types: [Land]
text: |-
  You may have this land enter tapped as a copy of any land on the battlefield.
