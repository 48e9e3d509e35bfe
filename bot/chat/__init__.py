"""The conversation, free of any transport: an Incoming goes in, a Reply comes out."""
