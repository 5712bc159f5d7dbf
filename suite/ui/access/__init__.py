"""Playing with one switch, two switches or a resting pointer. It is loaded only when in use."""

# A control with this property is left to the ordinary mouse and keyboard.
NOT_OFFERED = "notOffered"
