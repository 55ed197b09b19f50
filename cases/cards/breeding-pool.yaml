format: 1
name: Breeding Pool
types: [Land]
subtypes: [Forest, Island]
text: |-
  As this land enters, you may pay 2 life. If you don't, it enters tapped.
