import type { Image, Message } from "./model.js";

export const imageOf = (message: Message): Image | undefined =>
  "image" in message ? message.image : undefined;

export const imageCount = (messages: readonly Message[]) => messages.filter(imageOf).length;

export const dataUrl = ({ type, data }: Image) => `data:${type};base64,${data}`;

export function withoutImage(message: Message): Message {
  if (!("image" in message)) return message;
  const { image: _image, ...rest } = message;
  return rest;
}
