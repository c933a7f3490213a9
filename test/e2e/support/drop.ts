export function drop(target, name, bytes) {
  return target.evaluate(
    (element, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, String(bytes)],
  );
}
