format: 1
name: Spinerock Knoll
types: [Land]
keywords: [Hideaway]
text: |-
  Hideaway 4
  This land enters tapped.
  {T}: Add {R}.
  {R}, {T}: You may play the exiled card without paying its mana cost if an opponent was dealt 7 or more damage this turn.
