<script lang="ts">
  interface Props {
    message: string | null | undefined;
    id?: string;
  }
  const { message, id }: Props = $props();
</script>

{#if message}<p {id} class="small" role="alert">{message}</p>{/if}

<style>
  p {
    color: var(--danger);
  }
</style>
